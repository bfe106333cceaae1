"""The screens that must never wait for their code. The others are loaded as they show."""

from __future__ import annotations

from .search import Search
from .sitting import Sitting
from .trace import Tracing


class Round(Sitting):
    at_hand = (Search, Tracing)


SCENE = Round
