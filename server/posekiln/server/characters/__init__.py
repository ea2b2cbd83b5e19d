"""The steps of CharacterService that other services share."""
