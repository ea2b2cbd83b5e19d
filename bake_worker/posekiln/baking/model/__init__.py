"""The `Skeleton` that every reader returns, and its checks. Nothing here knows a file format."""
