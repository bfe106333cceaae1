"""The scene of a game: a screen for each of the Referee's phases, and the tutorial."""
