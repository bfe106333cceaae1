"""The map. The D-pad walks the child's figure from stage to stage, and a button plays one."""

from __future__ import annotations

from mathmaze_core.journey.progress import STAGES_A_WORLD, world_of
from mathmaze_core.maze.grid import DOWN, LEFT, RIGHT

from .. import marks, sound
from ..board import P1
from ..colours import GOLD, WHITE
from ..screen import Screen
from ..views.shapes import picture
from ..views.text import Text
from .figure import Figure
from .land import Land
from .road import STONES, Road

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..screen import ScreenName
    from .traveller import Traveller

_GROW_MS = 60


class Map(Screen):
    phase = "map"
    _steered = False

    def __init__(self, scene: Traveller) -> None:
        """The world of the chosen stage. A figure from another world walks in."""
        super().__init__()
        self._scene = scene
        kit, world, came_from = scene.kit, world_of(scene.stage), scene.came_from
        self._road = road = Road(kit.layout)
        self.level = scene.settings.number("level")
        self.progress = scene.progress
        pictures = scene.pictures_of(world)
        self.land = Land(kit, road, pictures)
        self.land.lay_stones(self.progress, self.level)
        if scene.own is not scene.memory:
            self.land.sign(scene.props.pupils[0])
        start = self._place_of(came_from)
        if world_of(came_from) != world:
            start = self._place_of(scene.stage) + road.rise * (1 if came_from > scene.stage else -1)
        self.figure = Figure(road, pictures, start, self._place_of(scene.stage))
        self._mark = kit.marks.sprite(GOLD, 1, 1, marks.BUTTON)
        self._words = Text(kit, WHITE, kit.layout.mark + 2 * kit.layout.gap, 1)
        self._name = kit.texts.get(f"world_{world}")
        self._words.show(self._name)
        total = str(self.progress.total())
        x = kit.layout.width - kit.font.measure(total) - 1
        count = Text(kit, GOLD, x, 1)
        count.show(total)
        star = pictures.load("star", 0)
        for part in (
            self.land.group,
            self.figure.sprite,
            self._mark,
            self._words.group,
            count.group,
            pictures.stand(star, x - star.width * 2 // 3, star.height),
        ):
            self.group.append(part)

    def _place_of(self, stage: int) -> int:
        return self._road.distance(STONES[(stage - 1) % STAGES_A_WORLD])

    def shown(self) -> None:
        self.wake_at = _GROW_MS

    def wake(self, age: int) -> ScreenName | None:
        # The figure waits for the scenery, so the new stars are seen first. A key sets it off.
        grew = not (self._steered and self.figure.at != self.figure.goal) and self.land.grow()
        self.wake_at = age + (_GROW_MS if grew else self.figure.move())
        return None

    def press(self, key: int) -> ScreenName | None:
        scene = self._scene
        if key >= P1:
            return "stage.new"
        # The middle lap runs from right to left.
        back = RIGHT if STONES[(scene.stage - 1) % STAGES_A_WORLD] // 100 == 1 else LEFT
        stage = self.progress.next_open(scene.stage, -1 if key in (DOWN, back) else 1, self.level)
        scene.sound.play(sound.STEP if stage else sound.BUMP)
        # A child who walks into a dead end may be looking for the way out.
        picture(self._mark, marks.BUTTON if stage else marks.DPAD, GOLD)
        self._words.show(self._name if stage else scene.kit.texts.get("hold_leave"))
        if not stage:
            return None
        scene.go_to(stage)
        if world_of(stage) != world_of(scene.came_from):
            return "journey.map"
        self.figure.goal = self._place_of(stage)
        self._steered = True
        return self.wake(self.age)

    def menu(self) -> ScreenName | None:
        return "menus.title"
