"""nvm as the two chips write it, with a power cut at any byte."""

from simulator.desktop.desktop import PowerOff


class Flash:
    def __init__(self, chip="rp2040", data=b""):
        self.chip = chip
        self.bytes = bytearray(data.ljust(4096 if chip == "rp2040" else 8192, b"\xff"))
        self.cut_after = None  # how many more bytes may change
        self.writes = self.erases = 0

    def __len__(self):
        return len(self.bytes)

    def __getitem__(self, where):
        return self.bytes[where]

    def __setitem__(self, where, data):
        assert len(data) == len(self.bytes[where])
        self.writes += 1
        if self.chip == "rp2040" and set(self.bytes[where]) == {0xFF}:
            self._change(where.start, data)
            return
        block = bytearray(self.bytes)
        block[where] = data
        self.erases += 1
        self._change(0, b"\xff" * len(block))
        self._change(0, block)

    def _change(self, start, data):
        cut = self.cut_after is not None and self.cut_after < len(data)
        done = self.cut_after if cut else len(data)
        self.bytes[start : start + done] = data[:done]
        if cut:
            self.cut_after = None
            raise PowerOff
        if self.cut_after is not None:
            self.cut_after -= done
