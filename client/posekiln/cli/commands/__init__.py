"""One module for each command or group of commands.

A module defines either a function of its own name, which becomes the command, or `register(app)`.
Every module here is imported for `--help`, so each imports what it needs inside its commands.
"""
