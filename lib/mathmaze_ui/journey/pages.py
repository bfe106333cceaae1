"""The numbers of colours, pages and tiles in the journey's art file."""

# Palettes 1 to 6 are the worlds'. These two have three colours, which halves their pictures.
OF_ROCK = 7
OF_KEY_AND_DOOR = 8

# A world's palette starts with these.
GROUND = 1
ROAD = 2

# The pages of "walker".
STANDING = 0
STRIDE = 1  # and the next
CHEERING = 3

# Of "stone".
SHUT = 0
OPEN = 1
SOLVED = 2  # and one more for each star

# The tiles of "tokens".
KEY = 0
DOOR = 1
FOOTPRINT = 2
MET = 3
STAR = 4

VIEWS = 3  # a world's pages of "view". It has two of "goal", the upper half and the lower.
