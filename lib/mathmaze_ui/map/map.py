"""The map. The D-pad walks the child's figure from stage to stage, and a button plays one."""

from __future__ import annotations

from mathmaze_core.journey.progress import STAGES_A_WORLD, world_of
from mathmaze_core.maze.grid import DOWN, LEFT, RIGHT

from .. import marks, sound
from ..board import P1
from ..colours import BLACK, GOLD, GREEN, WHITE
from ..screen import Screen
from .figure import Figure
from .land import Land
from .pages import MET, STAR
from .road import GOAL, Road
from .scenery import Scenery

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..canvas.canvas import Canvas
    from ..screen import Area, Outcome, ScreenName
    from .traveller import Traveller

_FRAME_MS = 50


class Map(Screen):
    phase = "map"
    _grown = 0
    _steered = False
    _at_arrow = False  # the figure waits at the road's end, a press away from a later world

    def __init__(self, scene: Traveller) -> None:
        super().__init__()
        self._scene = scene
        self._scenery = Scenery(scene.canvas, world_of(scene.stage))
        self.ground = self._scenery.ground
        self._say(marks.BUTTON, scene.stage)
        done, goal = scene.markbook.homework if scene.markbook else (0, 0)
        self._count = (STAR, GOLD, str(scene.progress.total()))
        if goal:
            self._count = (MET, GREEN if done >= goal else WHITE, f"{min(done, goal)}/{goal}")

    def _say(self, mark: int, stage: int) -> None:
        self._words = (mark, f"world_{(world_of(stage) - 1) % self._scenery.count + 1}")

    def lay_out(self, canvas: Canvas) -> None:
        scene = self._scene
        self._road = road = Road(canvas)
        self.land = Land(canvas, road, self._scenery, scene)
        if canvas.still:
            self._grown = len(road.places)
        for count in range(self._grown):
            self.land.grow(count)
        goal = start = self._goal()
        if world_of(scene.came_from) != world_of(scene.stage):
            start += road.rise * (1 if scene.came_from > scene.stage else -1)
        else:
            start = road.places[(scene.came_from - 1) % STAGES_A_WORLD]
        size = canvas.size_of("worlds.walker")[0]
        self.figure = Figure(road, self.land, size, goal if self._grown else start, goal)

    def _goal(self) -> int:
        road = self._road
        if self._at_arrow:
            return road.places[GOAL] - road.width
        return road.places[(self._scene.stage - 1) % STAGES_A_WORLD]

    def draw(self, canvas: Canvas) -> None:
        (mark, name), (token, colour, count) = self._words, self._count
        height = self._road.top
        x = canvas.width - height - 2 - len(count) * (canvas.line * 2 // 3) & ~1
        if canvas.patch((0, 0, x, height), BLACK, self._words):
            canvas.picture("marks", mark, 1, 1, GOLD)
            canvas.text(self._scene.texts.get(name), canvas.mark + 2 * canvas.gap, 1, WHITE)
        if canvas.patch((x, 0, canvas.width - x, height), BLACK):
            x = canvas.width - canvas.measure(count) - 1
            canvas.text(count, x, 1, colour)
            canvas.picture("worlds.tokens", token, x - height - 1, 0, colour)
        self.land.draw()

    def shown(self) -> None:
        self.wake_at = _FRAME_MS

    def wake(self, age: int) -> ScreenName | None:
        # The figure waits for the scenery, so the new stars are seen first. A key sets it off.
        walking = self.figure.at != self.figure.goal
        if not (self._steered and walking) and self.land.grow(self._grown):
            self._grown += 1
        elif walking:
            self.figure.move(self._scene.canvas.still)
        else:
            return None
        self.wake_at = age + _FRAME_MS
        return None

    def press(self, key: int) -> ScreenName | None:
        scene, road = self._scene, self._road
        back = key in (DOWN, RIGHT if road.lap_at(self._goal()) & 1 else LEFT)
        if key >= P1 and not self._at_arrow:
            return "map.play"
        stage = scene.progress.next_open(scene.stage, -1 if back else 1, scene.level)
        if self._at_arrow and back:
            stage = scene.stage
        scene.sound.play(sound.STEP if stage else sound.BUMP)
        if not stage:
            # A child who walks into a dead end may be looking for the way out.
            self._words = (marks.DPAD, "hold_leave")
            return None
        # Passing over shut stages into a later world takes a second press.
        elsewhere = world_of(stage) != world_of(scene.stage)
        self._at_arrow = elsewhere and stage > scene.stage + 1 and not self._at_arrow
        self._say(marks.ARROW + RIGHT if self._at_arrow else marks.BUTTON, stage)
        if not self._at_arrow:
            scene.go_to(stage)
            if elsewhere:
                return "map.map"
        self.figure.goal = self._goal()
        self._steered = True
        return self.wake(self.age)

    def menu(self) -> ScreenName | None:
        return "menus.title"

    def touch_areas(self, canvas: Canvas) -> list[Area]:
        def play(stage: int) -> ScreenName:
            self._scene.go_to(stage)
            return "map.play"

        areas: list[Area] = []
        above, reach = canvas.size_of("worlds.walker")[1], canvas.mark * 2
        for (x, y, width, height), kind, number in self.land.things:
            if kind == "stone":
                # With the place above it, where the figure stands.
                box = (x, y - above, width, height + above)
                areas.append((f"stage-{number}", box, lambda n=number: play(n)))  # type: ignore[misc]
            elif kind == "arrow":
                box = (min(x, canvas.width - reach), y + height - reach, reach, reach)
                name = "world-back" if number == LEFT else "world-on"
                areas.append((name, box, lambda way=number: self.touch_swipe(way ^ 1)))  # type: ignore[misc]
        return areas

    def touch_swipe(self, direction: int) -> Outcome:
        stage = self._scene.beyond(direction ^ 1) if direction >= LEFT else 0
        if not stage:
            return None
        self._scene.go_to(stage)
        return "map.map"
