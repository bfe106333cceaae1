"""The screens that must never wait for their code. The others are loaded as they show."""

from __future__ import annotations

from .match import Match
from .search import Search
from .trace import Tracing


class Round(Match):
    at_hand = (Search, Tracing)


SCENE = Round
