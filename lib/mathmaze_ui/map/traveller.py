"""Where the child stands on the map, and how far they have come."""

from __future__ import annotations

from mathmaze_core.journey.bookmark import Bookmark
from mathmaze_core.journey.progress import STAGES, STAGES_A_WORLD, Progress, world_of
from mathmaze_core.journey.proven import proven
from mathmaze_core.maze.grid import LEFT
from mathmaze_core.saves.sections import BOOKMARK, JOURNEY

from ..scene import Scene
from .scenery import Scenery

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..screen import ScreenName


class Traveller(Scene):
    """The stage that the figure stands on is a passing setting, so it outlives this scene."""

    folders = ("map",)
    stage = came_from = 0

    def enter(self, name: ScreenName) -> ScreenName:
        settings = self.settings
        if not self.stage:
            self.seat(self.shared.seats)
            book = self.markbook
            self.pupil = book.pupils[0] if book else 0
            self.level = book.level(settings, False) if book else settings.number("level")
            self.progress = Progress(self.own.get(JOURNEY))
        if name == "map.new":
            asked = settings.passing.pop("stage", None)
            self.go_to(int(asked or self._left_halfway() or self.progress.frontier()))
            return "map.play" if asked else "map.back"
        if name == "map.play":
            # Worked out here, since a stage has no room for the code that it takes.
            scenery = Scenery(self.canvas, world_of(self.stage))
            settings.passing["scenery"] = f"{scenery.page} {scenery.paper} {scenery.wall}"
            replay = self.progress.solved(self.stage)
            settings.passing["known"] = -1 if replay else proven(self.progress)
            return "stage.new"
        if name in ("map.back", "map.solved"):
            self.stage = settings.number("standing")
            solved = name == "map.solved"
            self.go_to(min(self.stage + solved, STAGES))
            last = self.came_from % STAGES_A_WORLD == 0 or self.came_from == STAGES
            return "map.cheer" if solved and last else "map.map"
        return name

    def _left_halfway(self) -> int:
        return min(Bookmark(self.own.get(BOOKMARK)).latest(), STAGES)

    def go_to(self, stage: int) -> None:
        self.came_from = self.stage
        self.stage = self.settings.passing["standing"] = stage

    def beyond(self, way: int) -> int:
        """The nearest open stage in an earlier world (LEFT) or a later one (RIGHT), or 0."""
        last = world_of(self.stage) * STAGES_A_WORLD
        if way == LEFT:
            return self.progress.next_open(last - STAGES_A_WORLD + 1, -1, self.level)
        return self.progress.next_open(last, 1, self.level)
