"""Links that open the game's page."""
