"""Colours, as 0xRRGGBB. Each is either pale or dark, so that a copier keeps them apart."""

BLACK = 0x000000
WHITE = 0xFFFFFF
GREY = 0x555555
FAINT = 0xB4B4B4
GREEN = 0xA5E6A0
RED = 0xB0161E
BLUE = 0xB4E6FF
ORANGE = 0xFFD2A0
PATH = 0xFFEC99
