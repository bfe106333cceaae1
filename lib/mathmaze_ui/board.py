"""All that the game knows of its machine."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, BinaryIO, Protocol

    from busdisplay import BusDisplay

    from mathmaze_core.settings.file import OwnKeys

    from .canvas.canvas import Canvas

    # The players, from 0, whose buttons are on the left and on the right, top one first.
    Seats = tuple[tuple[int, ...], tuple[int, ...]]

    class Nvm(Protocol):
        def __len__(self) -> int: ...
        def __getitem__(self, where: slice, /) -> bytearray: ...
        def __setitem__(self, where: slice, data: bytes | memoryview, /) -> None: ...


# Keys 0 to 3 are the D-pad, numbered as the grid's directions. Then come the players' buttons.
P1 = 4
MENU = 8
KEY_COUNT = 9
KEY_NAMES = ("up", "down", "left", "right", "p1", "p2", "p3", "p4", "menu")
# Not a key: the queue overflowed, so a release may have been lost.
LOST_EVENTS = -1
# Alone in its folder, since closing it rewrites that folder's sector.
SAVE_FILE = "saves/mathmaze.sav"


class KeyEvent:
    """Filled in again and again, so that reading keys allocates nothing."""

    def __init__(self) -> None:
        self.key = 0
        self.pressed = False
        self.time = 0


class Board:
    """A handheld. The methods that have a body here may be left as they are."""

    bounce_ms = 25  # a press this soon after its key's last edge is a bounce
    unread = ""  # a second file of settings, which `open_settings` passes over
    record_room = 3600  # the bytes that pupils' records may take in the save. 0 is any number
    chip_id = b""  # tells this handheld's save file from a copy of another's
    canvas: Canvas  # from power-on

    def __init__(
        self, display: BusDisplay, seats: Seats, nvm: Nvm | None, nvm_appends: bool
    ) -> None:
        """`nvm_appends` says that bytes of 0xFF can be written without erasing the others."""
        self.display = display
        self.seats = seats
        self.nvm = nvm
        self.nvm_appends = nvm_appends

    def make_canvas(self) -> Canvas:
        raise NotImplementedError

    def wake(self, wholly: bool = True) -> None:
        """Must come before the first picture. Begun earlier, it has less long to wait."""

    def read_key(self, event: KeyEvent) -> bool:
        """Fills in the oldest unread edge of a key, bounces and all. False if there is none."""
        raise NotImplementedError

    def ticks(self) -> int:
        """Milliseconds, wrapping at 2**29."""
        raise NotImplementedError

    def rest(self) -> None:
        """Lets a few milliseconds pass."""
        raise NotImplementedError

    def random_seed(self) -> int:
        """Up to 30 bits that differ from one power-on to the next."""
        raise NotImplementedError

    def open_settings(self) -> BinaryIO | None:
        raise NotImplementedError

    def classes(self) -> bytes:
        """The classes that it has been handed, end to end."""
        return b""

    def puzzles(self) -> bytes:
        """A teacher's own puzzles, packed."""
        return b""

    def open_save_file(self) -> BinaryIO | None:
        """Writing to it raises OSError if a computer may be changing the drive."""
        return None

    def sync(self) -> None:
        """Returns once all that was written to the save file is in flash."""

    def has_computer(self) -> bool:
        """Whether one has the drive, and so may move or replace any file."""
        return False

    def scratch(self) -> memoryview:
        """At least 4,096 bytes, which are the caller's until the next picture."""
        return memoryview(bytearray(4096))

    def own_keys(self) -> OwnKeys:
        """The keys of settings.toml that are the hardware's, not the game's."""
        return {}

    def report(self, error: Exception) -> None:
        """Shows a crash in full, for a developer."""
        raise NotImplementedError

    def warn(self, text: str) -> None:
        print(text)

    def asked(self) -> bool:
        """Whether a computer has asked for the pupils' records since the last call."""
        return False

    def send(self, data: bytes) -> int:
        """Gives that computer what it can take without waiting, and says how many bytes."""
        raise NotImplementedError

    def paint(self) -> None:
        self.canvas.show()

    def tidy(self) -> None:
        """A picture has just gone up, so a collection now is the least likely to delay a key."""

    def wipe(self, module: Any) -> None:
        """The game has done with this code, and needs its room."""

    def expect_more_code(self) -> None:
        """Comes once, between two scenes, when the visit is turning out to be a longer one."""

    def dim(self, dimmed: bool) -> None:
        self.display.brightness = 0.1 if dimmed else 1.0

    def tone(self, hertz: int) -> None:
        """Sounds until the next call. 0 is silence, with the amplifier off."""

    def light(self, colour: int) -> None:
        """Sets the LEDs to 0xRRGGBB."""

    def keep_running(self, in_game: bool) -> None:
        """In a game, a computer that writes to the drive must not restart the code."""

    def watch(self, app: Any) -> None:
        """Is handed the game when it starts, for a board that reports on it."""
