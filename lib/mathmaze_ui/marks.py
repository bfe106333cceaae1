"""Tile numbers in the sheets of small pictures."""

# "marks": tiles 0 to 3 are the players' shapes.
ROBOT = 4
ERROR_CARD = 5
BUTTON = 6
DPAD = 7
ARROW = 8  # and the next three: by direction
UP_AND_DOWN = 12
BULB = 13
PADLOCK = 14
CARD = 15
PATH = 16
EMPTY_BADGE = 17
MISSING = 18  # an empty badge that calls for a look
# These two are always purple, and the next two green.
TO_PLUS = 19
BADGE = 20
DOOR = 21
TICK = 22
BLANK = 23

# "signs"
PLUS = 0
MINUS = 1
