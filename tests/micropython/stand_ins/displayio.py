"""As much of displayio as Adafruit's two libraries need to lay out a list and to wrap a text."""


class Group:
    def __init__(self, x=0, y=0, scale=1):
        self.x, self.y, self.scale, self._parts = x, y, scale, []

    def append(self, part):
        self._parts.append(part)

    def __contains__(self, part):
        return part in self._parts


class Palette(dict):
    def __init__(self, _count):
        super().__init__()
