"""The tags of a save's sections. A tag never changes its meaning."""

WELCOME = 0  # present once the tutorial has been offered
PRACTICE = 2
GAME = 3
JOURNEY = 4  # the guest's stars
BOOKMARK = 5  # the guest's lessons, and stages left halfway
PROJECTOR = 6
CHOICES = 16  # plus the setting's own tag
