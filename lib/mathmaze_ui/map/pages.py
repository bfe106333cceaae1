"""The numbers of pages in the journey's art file."""

# Of "worlds.walker". A stride has two pages.
STANDING = 0
STRIDE = 1
CHEERING = 3
STRIDE_LEFT = 4

# Of "worlds.tokens".
KEY = 0
DOOR = 1
FOOTPRINT = 2
MET = 3
STAR = 4

VIEWS = 3  # a world's pages of "worlds.view"
