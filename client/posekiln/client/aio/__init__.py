"""The asyncio client. It is the source of the blocking one too."""
