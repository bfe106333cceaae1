"""Turns touches and the mouse into the game's keys, for the window and the web page.

It reads the screen that shows and presses what a child with a D-pad would, so the game has no
second way in. It also runs on MicroPython, and imports nothing from outside this folder.
"""
