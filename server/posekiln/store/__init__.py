"""The only code that knows Redis. `keys` lists every key; `lua/` holds the atomic operations."""
