"""The topics' names. Their rows are in `dealers`, which a game of sums never loads."""

SUMS = "sums"  # the card game, which has levels
OWN = "own"  # a teacher's puzzles, on a device that has some
TOPICS: tuple[str, ...] = ("first", SUMS, "tens", "hundreds", "times-5", "times", "divide")
