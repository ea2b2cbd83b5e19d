"""The asyncio client. The blocking client in `sync` is generated from it."""
