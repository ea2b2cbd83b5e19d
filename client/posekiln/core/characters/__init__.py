"""The limits of a character, and the formats in which games have saved characters."""
