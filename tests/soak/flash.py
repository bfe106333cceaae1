"""Models of the two chips' nvm and save file, with a power cut at any byte."""

# Loaded here, so that no loan has to load them for each write.
import mathmaze_ui.saving.save_opening
import mathmaze_ui.saving.save_rewriting  # noqa: F401
from classroom.saves.save_file import blank
from mathmaze_ui.board import Board
from mathmaze_ui.saving.store import Store
from simulator.desktop.desktop import PowerOff

from .drive_flash import DriveFlash, SaveFile


class Flash:
    def __init__(self, chip="rp2040", data=b"", drive_kb=None, offset=1536):
        """With `drive_kb` it has that drive's save file, at `offset` in a sector."""
        self.chip = chip
        self.bytes = bytearray(data.ljust(4096 if chip == "rp2040" else 8192, b"\xff"))
        self.drive = drive_kb and DriveFlash(chip, blank(drive_kb), offset, self._change)
        self.cut_after = None  # how many more bytes may change
        self.writes = self.erases = self.changed = 0

    def __len__(self):
        return len(self.bytes)

    def __getitem__(self, where):
        return self.bytes[where]

    def __setitem__(self, where, data):
        assert len(data) == len(self.bytes[where])
        self.writes += 1
        if self.chip == "rp2040" and set(self.bytes[where]) == {0xFF}:
            self._change(self.bytes, where.start, data)
            return
        block = bytearray(self.bytes)
        block[where] = data
        self.erases += 1
        self._change(self.bytes, 0, b"\xff" * len(block))
        self._change(self.bytes, 0, block)

    def open_save_file(self, writable=True):
        return SaveFile(self.drive, writable) if self.drive else None

    def copy(self):
        """As it is after a power cut."""
        other = Flash(self.chip, bytes(self.bytes))
        other.erases, other.changed = self.erases, self.changed
        other.drive = self.drive and self.drive.copy(other._change)
        return other

    def _change(self, memory, start, data):
        cut = self.cut_after is not None and self.cut_after < len(data)
        done = self.cut_after if cut else len(data)
        memory[start : start + done] = data[:done]
        self.changed += done
        if cut:
            self.cut_after = None
            raise PowerOff
        if self.cut_after is not None:
            self.cut_after -= done


class Chip(Board):
    """A board with nothing but that memory."""

    def __init__(self, flash, plugged_in=False, chip_id=b"chip one", writable=True):
        super().__init__(None, ((0,), (1,)), flash, flash.chip == "rp2040")
        self.plugged_in, self.chip_id, self._writable = plugged_in, chip_id, writable

    def open_save_file(self):
        return self.nvm.open_save_file(self._writable)

    def sync(self):
        self.nvm.drive.flush()

    def has_computer(self):
        return self.plugged_in


def powered_on(flash, **options):
    store = Store(Chip(flash, **options))
    store.watch()
    return store


def sections_of(store):
    return {tag: store.get(tag) for tag in store.tags()}


def held(flash):
    """What the next power-on would find."""
    return sections_of(Store(Chip(flash.copy())))
