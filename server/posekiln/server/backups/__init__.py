"""Exports the whole store as one backup file, and restores such a file."""
