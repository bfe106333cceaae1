"""The scene outside a game: the title, the language and the set-up."""
