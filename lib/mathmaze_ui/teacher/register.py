"""Who plays? Each player in turn picks their card, or the guest's. None is picked for them."""

from __future__ import annotations

from mathmaze_core.maze.grid import LEFT, UP

from .. import marks, sound
from ..board import P1
from ..colours import BLACK, GOLD, GREY, LOOKS, WHITE
from ..screen import Screen
from ..views.footer import Footer
from .cards import GUEST, NOBODY, RegisterCards

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ..canvas.canvas import Canvas
    from ..screen import Area, Outcome, ScreenName
    from .scene import Classroom


class Register(Screen):
    phase = "register"

    def __init__(self, scene: Classroom) -> None:
        super().__init__()
        self._scene = scene
        self.taken: list[int] = []
        self.chooser = RegisterCards(scene.numbers())
        self._title = scene.handout.heading if scene.handout else ""
        self._unread = bool(scene.handed and scene.classes.others())
        scene.shared.board.light(LOOKS[0])

    def question(self) -> tuple[int, int, str]:
        """A small picture, its colour, and a text's name."""
        return len(self.taken), LOOKS[len(self.taken)], "who"

    def take(self, pupil: int) -> ScreenName | None:
        self.taken.append(pupil)
        if len(self.taken) == self._scene.children():
            return self._scene.seat_and_begin(bytes(self.taken))
        return self._ask()

    def _ask(self) -> ScreenName | None:
        self.chooser.pick(NOBODY)
        self._scene.shared.board.light(LOOKS[len(self.taken)])
        return None

    def lay_out(self, canvas: Canvas) -> None:
        self._footer = Footer(canvas, "")
        self.chooser.lay_out(canvas, self._footer.top if canvas.fingers else canvas.height)
        self._heading = (0, 0, self.chooser.boxes[0][0], self.chooser.top)

    def draw(self, canvas: Canvas) -> None:
        cards, word = self.chooser, self._scene.texts.get
        gap, width, half = canvas.gap, self._heading[2], cards.top // 2
        x, y = cards.left + gap, half - canvas.line
        mark, colour, question = self.question()
        if canvas.patch((0, 0, width, half), BLACK, mark):
            canvas.picture("marks", mark, x, y, colour)
            canvas.text(word(question), x + canvas.mark + 2 * gap, y, WHITE)
        # Below it: what to press, the class or what the teacher should know, and the page.
        pupil, y = cards.choice(), half + gap
        words = word("guest") if pupil == GUEST else self._title
        if self._unread and pupil is None:
            words = word("unread_records")
        count = "" if canvas.fingers or cards.pages == 1 else f"{cards.page + 1}/{cards.pages}"
        if canvas.patch((0, half, width, half), BLACK, (mark, pupil is None, words, count)):
            if not canvas.tapping:
                canvas.picture("marks", marks.DPAD if pupil is None else marks.BUTTON, x, y, colour)
            x, right = x + canvas.mark + 2 * gap, width - canvas.measure(count) - gap
            canvas.text(words, x, y, GOLD)
            if x + canvas.measure(words) < right:
                canvas.text(count, right, y, GREY)
        cards.draw(canvas, self.taken)
        if canvas.fingers:
            self._footer.draw(canvas, cards.page, cards.pages)

    def press(self, key: int) -> ScreenName | None:
        play, pupil = self._scene.sound.play, self.chooser.choice()
        if key < P1:
            self.chooser.move(key)
            play(sound.STEP)
        elif pupil is None or (pupil != GUEST and pupil in self.taken):
            play(sound.BUMP)
        else:
            play(sound.PRESS)
            return self.take(pupil)
        return None

    def menu(self) -> ScreenName | None:
        """Takes back the last pick, or leaves."""
        if not self.taken:
            return "teacher.which" if self._scene.handed[1:] else "menus.title"
        self.taken.pop()
        return self._ask()

    def leave(self) -> None:
        self._scene.shared.board.light(0)

    def touch_areas(self, canvas: Canvas) -> list[Area]:
        def tap(place: int) -> Callable[[], Outcome]:
            def take() -> Outcome:
                cards.pick(place)
                return self.press(P1)

            return take

        cards = self.chooser
        areas: list[Area] = []
        for slot, box in enumerate(cards.boxes):
            place = cards.place_at(slot)
            if place < len(cards.numbers) and not (place and cards.numbers[place] in self.taken):
                # A name for each player, so that a double tap does not seat the next one too.
                guest = f"guest-{len(self.taken) + 1}"
                areas.append((f"pupil-{cards.numbers[place]}" if place else guest, box, tap(place)))
        if cards.pages > 1 and canvas.fingers:
            areas += self._footer.touch_areas(self.menu, self.touch_turn)
        elif cards.pages > 1:
            areas.append(("page-on", self._heading, lambda: self.touch_turn(1)))
        return areas

    def touch_turn(self, by: int) -> None:
        cards = self.chooser
        cards.place, cards.page = NOBODY, (cards.page + by) % cards.pages

    def touch_swipe(self, direction: int) -> None:
        self.touch_turn(1 if direction in (UP, LEFT) else -1)


SCREEN = Register
