"""Turns skeletal animations into frames and images."""
