"""The screens that must never wait for their code. The others are loaded as they show."""

from __future__ import annotations

from .answer import Answer
from .right import Right
from .search import Search
from .sitting import Sitting
from .trace import Tracing
from .wrong import Wrong


class Round(Sitting):
    at_hand = (Search, Tracing, Right, Wrong, Answer)


SCENE = Round
