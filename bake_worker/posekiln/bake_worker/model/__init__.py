"""The validated skeleton that every reader yields. Nothing here knows a file format."""
