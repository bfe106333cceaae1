"""The tour's stops on the journey."""

from typing import Any

from simulator.desktop.playtest import Playtest, keys_for, slip

from ..stages.measure import paths_to
from .stops import PowerOn, Stops

# isort: split
from mathmaze_core.journey.progress import PUZZLES, Progress
from mathmaze_core.saves.sections import JOURNEY

# A stage of each world that shows what it is about.
_SHOWN = (3, 17, 28, 38, 47, 59)


def _on_the_map(power_on: PowerOn, stage: int) -> Playtest:
    """A child who has solved every stage before this one, and opens the journey."""
    progress = Progress(b"")
    for solved in range(1, stage):
        progress.record(solved, (3, 2, 3, 1, 3)[solved % 5])
    play = power_on()
    play.machine.store.keep({JOURNEY: progress.pack()})
    play.choose("journey")
    return play


def journey(power_on: PowerOn) -> Stops:
    for world, stage in enumerate(_SHOWN, 1):
        play = _on_the_map(power_on, stage)
        play.wait(700)
        yield f"world {world}", play
        play.press("p1")
        play.answer(1)
        play.until("search")
        play.press("p1", *keys_for(play.game.solution(), "p1")[:1])
        yield f"stage {stage}", play
    play = _on_the_map(power_on, 34)
    play.press("p1")
    play.wait(1500)
    yield "a lesson's pictures", play
    play.wait(4800)
    yield "a lesson", play
    play.until("search")
    game: Any = play.game
    ways = paths_to(game.puzzle.grid, game.puzzle.target, game.puzzle.card, 3)
    play.press("p1", *keys_for(next(way for way in ways if game.puzzle.fault(way)), "p1"), "p1")
    play.wait(4000)
    yield "the key was missed", play
    play.until("search")
    play.press("p1", *keys_for(slip(game.solution()), "p1"), "p1")
    play.until("search")
    play.wait(100)
    yield "a hint is offered", play
    play = _on_the_map(power_on, 1)
    play.press("right")
    play.wait(2500)
    yield "the way to a later world", play
    play = power_on("play", flags={"mode": "journey", "pupils": (7,)})
    play.wait(700)
    yield "a pupil's map", play
    play = power_on("play", flags={"mode": "journey", "pupils": (7,), "stage": 50}, aids=1)
    play.until("search")
    play.press("p1", *keys_for(play.game.solution(), "p1")[:1])
    yield "a pupil's stage, with aids", play
    play.press("menu")
    yield "a stage's pause", play
    play = _on_the_map(power_on, 10)
    play.press("p1")
    for _ in range(PUZZLES):
        play.answer(1)
    play.until("cheer")
    play.wait(400)
    yield "a world is finished", play
