"""The board that a script plays."""

import io
import json
from collections.abc import Iterable, Iterator

from classroom.files import files, kinds

from ..hosting.state import state
from .desktop import Desktop, PowerOff
from .hands import Hands
from .script import Line


class Headless(Desktop):
    def follow(self, script: Iterable[Line]) -> None:
        self._turns = self._obey(script)

    def rest(self) -> None:
        next(self._turns)

    def _obey(self, script: Iterable[Line]) -> Iterator[None]:
        hands = Hands(self)
        for line in script:
            if line.verb in ("down", "up"):
                hands.edge(line.keys[0], line.verb == "down")
            elif line.verb == "press":
                yield from hands.press(line.keys)
            elif line.verb == "hold":
                yield from hands.press(line.keys, line.ms)
            else:
                yield from hands.wait(line.ms)
            if line.verb == "state":
                print(json.dumps(state(self.app)), flush=True)
            elif line.verb == "shot":
                png = io.BytesIO()
                self.picture().save(png, "PNG")
                files.save(kinds.output(".png")(line.file), png.getvalue())
        yield from hands.wait(0)
        raise PowerOff
