"""A page for each child's parents. It names no other child, and compares with none."""

from collections.abc import Collection

from mathmaze_core.journey.progress import STAGES_A_WORLD
from mathmaze_core.maze.levels import LEVELS

from ...classes.school_class import SchoolClass
from ...report.findings import Findings
from ...report.pupils import Pupil
from ...report.usual import ENOUGH_TRIES
from ...report.wording import Wording
from ..drawing import ink
from ..drawing.box import Box
from ..drawing.font import BOLD
from ..drawing.pen import MIDDLE, RIGHT, Pen
from ..drawing.pictures import draw_portrait
from ..printout import Printout, Setup
from .roll import Roll

_PICTURE = 72
_ROW, _RULED = 21, 28


def parents_pages(klass: SchoolClass, setup: Setup, only: Collection[int] = ()) -> Printout:
    roll, found = Roll(klass, setup), Findings(klass)
    pupils = [pupil for pupil in found.pupils if not only or pupil.number in only]
    pen, say = setup.pen(roll.title), roll.say
    for done, pupil in enumerate(pupils, 1):
        pen.new_page()
        page = _Page(pen, say, pen.body.inset(12))
        page.head(roll, pupil)
        if pupil.played:
            page.figures(pupil, found.advice[pupil.number].level)
            page.kinds(pupil)
            page.practice(found, pupil)
        else:
            page.text(say("parents_not_played"), 30)
        page.notes()
        if setup.two_sided:  # or the back would be another child's
            pen.new_page()
        setup.tell(done, len(pupils))
    return roll.printout(pen)


class _Page:
    """Each part starts where the one before it has ended."""

    def __init__(self, pen: Pen, say: Wording, room: Box) -> None:
        self.pen, self.say, self.room, self.y = pen, say, room, room.y

    def next(self, high: float) -> Box:
        self.y += high
        return Box(self.room.x, self.y - high, self.room.width, high)

    def text(self, text: str, high: float) -> None:
        self.y += self.pen.paragraph(text, self.next(0)._replace(height=high), (12, 7), top=True)

    def heading(self, text: str, size: float = 16) -> None:
        self.y += size * 0.7
        self.pen.paragraph(text, self.next(size * 1.5), (size, 8), BOLD)

    def head(self, roll: Roll, pupil: Pupil) -> None:
        pen, top, days = self.pen, self.next(_PICTURE + 20), list(pupil.days)
        draw_portrait(pen, (top.x, top.y), _PICTURE, pupil.number)
        beside = Box(top.x + _PICTURE + 16, top.y, top.width - _PICTURE - 16, 18)
        pen.paragraph(roll.title, beside, (12, 2))
        name = beside._replace(y=top.y + 18, height=38)
        pen.paragraph(roll.names[pupil.number], name, (28, 4), BOLD)
        span = " – ".join(map(self.say.day, dict.fromkeys(days[:1] + days[-1:])))
        pen.text(span, (beside.x, top.y + 65), 12)
        pen.line([(top.x, top.bottom - 10), (top.right, top.bottom - 10)], 1.4)
        self.text(self.say("parents_about"), 48)

    def figures(self, pupil: Pupil, level: int) -> None:
        say, total, self.y = self.say, pupil.total, self.y + 12
        right = say.percent(total.right, total.answers) if total.answers else "–"
        shown = {"answers": total.answers, "right": right, "stars": pupil.stars, "level": level}
        row = self.next(70)
        for place, (key, figure) in enumerate(shown.items()):
            box = Box(row.x + place * (row.width + 10) / 4, row.y, (row.width - 30) / 4, 60)
            self.pen.box(box, 8, line=0.8, ink=ink.GREY)
            self.pen.text(str(figure), (box.middle[0], box.y + 23), 26, BOLD, MIDDLE)
            self.pen.text(say(key), (box.middle[0], box.y + 47), 11, align=MIDDLE)
        said = say("parents_level", level=level, top=LEVELS[level].top_total)
        worlds = sum(len(stars) == STAGES_A_WORLD for stars in pupil.worlds.values())
        journey = say("parents_journey", stages=len(pupil.stage_stars), worlds=worlds)
        self.text(f"{said}\n{journey}" if pupil.stage_stars else said, 46)

    def kinds(self, pupil: Pupil) -> None:
        pen, say, counts = self.pen, self.say, pupil.recent
        tried = [kind for kind in counts.kinds() if counts.tries(kind) >= ENOUGH_TRIES]
        # The page has room for six, and the later kinds are what the child works on now.
        tried = tried[-6:]
        if tried:
            self.heading(say("parents_kinds"))
        for kind in tried:
            row, right, tries = self.next(_ROW), counts.successes(kind), counts.tries(kind)
            pen.paragraph(f"{say(kind)} ({say.example(kind)})", row._replace(width=290), (12, 7))
            bar = Box(row.x + 296, row.y + 5, row.width - 360, _ROW - 10)
            pen.box(bar._replace(width=bar.width * right / tries), 0, ink.GREEN)
            pen.box(bar, 0, line=0.6)
            pen.text(f"{right} / {tries}", (row.right, row.middle[1]), 12, align=RIGHT)

    def practice(self, found: Findings, pupil: Pupil) -> None:
        topics = found.topics_of(pupil)
        self.heading(self.say("parents_practice"))
        if not topics:
            self.text(
                self.say("parents_calm" if pupil in found.untroubled else "parents_early"), 46
            )
        for topic in topics:
            self.heading(self.say(topic), 12)
            self.text(self.say(f"{topic}_try"), 60)

    def notes(self) -> None:
        """Lines to write on, in what room is left."""
        lines = min(6, int((self.room.bottom - self.y - 40) / _RULED))
        if lines > 0:
            self.heading(self.say("parents_notes"))
        for _ in range(lines):
            row = self.next(_RULED)
            self.pen.line([(row.x, row.bottom), (row.right, row.bottom)], 0.5, ink.FAINT)
