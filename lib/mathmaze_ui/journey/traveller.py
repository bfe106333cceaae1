"""Where the child stands on the map, and how far they have come."""

from __future__ import annotations

from mathmaze_core.journey.progress import STAGES, STAGES_A_WORLD, Progress
from mathmaze_core.saves.sections import JOURNEY

from ..atlas import Atlas
from ..scene import Scene
from .pictures import Pictures

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..screen import ScreenName


class Traveller(Scene):
    """The stage that the figure stands on is a passing setting, so it outlives this scene."""

    folders = ("journey",)
    stage = came_from = 0

    def enter(self, name: ScreenName) -> ScreenName:
        if not self.stage:
            self.seat(self.props.pupils)
            self.progress = Progress(self.own.get(JOURNEY))
        if name == "journey.new":
            asked = self.settings.passing.pop("stage", None)
            self.go_to(int(asked or self.progress.frontier()))
            return "stage.straight" if asked else "journey.back"
        if name in ("journey.back", "journey.solved"):
            self.stage = self.settings.number("standing")
            solved = name == "journey.solved"
            self.go_to(min(self.stage + solved, STAGES))
            finished = solved and self.came_from % STAGES_A_WORLD == 0
            return "journey.cheer" if finished else "journey.map"
        return name

    def go_to(self, stage: int) -> None:
        self.came_from = self.stage
        self.stage = self.settings.passing["standing"] = stage

    def pictures_of(self, world: int) -> Pictures:
        return Pictures(Atlas("journey_" + self.kit.layout.art), world)
