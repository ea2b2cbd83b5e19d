"""The only code that knows Redis. `keys` maps every key; `lua/` holds every atomic step."""
