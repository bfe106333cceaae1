"""All that is printed. Children's and parents' pages are in the lesson's language."""

from ...classes.school_class import SchoolClass
from ...paper.cards.deck import card_game
from ...paper.named import certificates, homework, name_cards, parents
from ...paper.printout import Printout, Setup
from ...paper.worksheets import booklets
from ...paper.worksheets.lesson import Lesson
from ...report.levels import next_levels
from ..door import Progress
from ..lesson import lesson_of, own_set
from ..view import Json, opened


def earned(file: bytes) -> list[tuple[int, int]]:
    return certificates.earned(opened(file))


def printed(file: bytes, job: Json, paper: str, progress: Progress) -> Json:
    klass = opened(file)
    language = str(lesson_of(klass)["language"])
    setup = Setup(language, paper, job.get("two_sided", False), progress=progress)
    made = _printout(klass, job, setup)
    return {"pdf": made.pdf, "unprintable": list(made.unprintable)}


def _printout(klass: SchoolClass, job: Json, setup: Setup) -> Printout:
    chosen = lesson_of(klass)
    level, code, reshuffle = (int(chosen[key]) for key in ("level", "code", "reshuffle"))
    version, topic = str(chosen["version"]), str(chosen["topic"])
    lesson = Lesson(level, version, reshuffle, job.get("rounds", 0), topic, own_set(chosen))
    match job["what"]:
        case "named":
            return booklets.for_class(klass, lesson, [code], setup, next_levels(klass, level))
        case "same":
            return booklets.for_codes(lesson, [code], setup)
        case "stages":
            return booklets.for_stages(range(job["first"], job["last"] + 1), setup)
        case "deck":
            return card_game(level, setup, topic)
        case "name_cards":
            return name_cards.name_cards(klass, setup)
        case "parents":
            return parents.parents_pages(klass, setup, job["only"])
        case "certificates":
            return certificates.certificates(klass, setup, [tuple(one) for one in job["only"]])
        case "slips":
            return homework.homework_slips(klass, dict(job["links"]), job["task"], setup)
    raise ValueError(job["what"])
