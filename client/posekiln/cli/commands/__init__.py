"""One module for each command or group, found by its `register(app)` function.

Every module here is imported for `--help`, so each imports what it needs inside its commands.
"""
