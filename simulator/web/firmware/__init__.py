"""The display modules of CircuitPython's firmware, as far as the game and its libraries use them.

They only hold what there is to draw. The page's painter.js makes the pixels, ten times as fast.
"""
