"""What a character may hold, and the forms in which games have kept it."""
