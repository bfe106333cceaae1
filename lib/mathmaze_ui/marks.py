"""Tile numbers in the two sheets of small pictures."""

# "marks": tiles 0 to 3 are the players' shapes.
ROBOT = 4
ERROR_CARD = 5
BUTTON = 6
DPAD = 7
ARROW = 8  # and the next three: the D-pad with one direction lit
TICK = 12
BULB = 13
PADLOCK = 14
CARD = 15
PATH = 16
BLANK = 17

# "badges"
PLUS = 0
MINUS = 1
WAY_OUT = 2  # and the next three, by direction
