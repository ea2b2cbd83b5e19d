"""Dresses saved characters: the catalogue, the bakes of outfits, and portraits."""
