"""Makes Spine exports of our own from a seed, and compares their bakes with recorded poses."""
