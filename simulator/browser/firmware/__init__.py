"""The display modules of CircuitPython's firmware, as far as the game and its libraries use them.

They only hold what there is to draw, in arrays that page/layers.js reads where they lie.
"""
