"""The handheld's keys, by the numbers that `Board` gives them."""

UP = 0
DOWN = 1
LEFT = 2
RIGHT = 3
P1 = 4
MENU = 8
# Added to a key, it stays down until the finger lifts.
HELD = 16
