"""This process's cache of the store, so that most calls never reach Redis."""
