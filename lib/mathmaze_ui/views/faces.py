"""The moods of a player's face, which `Kit.face` loads."""

CALM = 0
EAGER = 1
HAPPY = 2
SAD = 3
ASLEEP = 4
OUT = 5  # behind the error card
MOODS = 6
