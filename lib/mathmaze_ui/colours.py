"""The game's colours. A *look* is the number of both a player's shape and their colour."""

ROBOT = 4  # the robot's look, after the four players'
LOOKS = (0x40B8FF, 0xFF9020, 0xFF88D8, 0x40F0C8, 0xA8A8E8)
PALE = (0xA8DCFF, 0xFFCC98, 0xFFC4EC, 0xA0F8DC, 0xD0D0F8)
WHITE = 0xFFFFFF
BLACK = 0x000000
GREY = 0x9098B0
WALL = 0x404878
PURPLE = 0x8050E0
GOLD = 0xFFD020
GREEN = 0x90F070
RED = 0xC81828
TARGETS = (PALE[ROBOT], GREEN, RED, 0x70E0FF, 0xFFB060)  # by target card
