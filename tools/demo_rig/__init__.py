"""Draws and animates the bundled character."""
