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
# Each of these three is followed by the other signs' pages, in the order of "signs".
EMPTY_BADGE = 17
MISSING = 22  # an empty badge that calls for a look
# From here they are always purple, and the door and the tick green.
TO_PLUS = 27
BADGE = 28
DOOR = 33
TICK = 34
BLANK = 35

# "signs": + - × ÷, and then · and : for the schools that write those
SIGN_PAGES = 6
DOTS = 2  # how much further on they are
