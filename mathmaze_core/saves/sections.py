"""The tags of a save's sections. A tag never changes its meaning."""

WELCOME = 0  # present once the tutorial has been offered
STAMP = 1  # which copy of the save this is, and whose: see save_file.py
PRACTICE = 2
GAME = 3
JOURNEY = 4  # the guest's stars
BOOKMARK = 5  # the guest's lessons, and stages left halfway
PROJECTOR = 6
SIGNS_TAUGHT = 7  # the guest's
SET_BACK = 10  # present if a power cut may have undone answers that a computer had read
CHOICES = 16  # plus the setting's own tag
