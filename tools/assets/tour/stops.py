"""What each part of the tour takes and gives."""

from collections.abc import Callable, Iterator

from simulator.desktop.playtest import Playtest

# Takes Playtest's arguments, but for the board and the language.
PowerOn = Callable[..., Playtest]
# Each stop's name, and the game as it stands there.
Stops = Iterator[tuple[str, Playtest]]
