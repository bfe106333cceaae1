"""Makes what a device is handed of a class. No name goes into it."""

from binascii import crc32
from functools import reduce
from pathlib import Path

from mathmaze_core.pupils.handout import HANDOUT_FORMAT, SET_BY_TEACHER
from mathmaze_core.pupils.stars import best_stars
from mathmaze_core.saves.writer import packed

from ..files.errors import UserError
from ..records.receipts import receipts_of
from ..report.levels import next_levels
from . import class_file
from .homework import KINDS
from .school_class import Member, SchoolClass, Task

FILE_NAME = "classes.bin"
MOST_CLASSES = 2


def handouts_of(paths: list[Path]) -> bytes:
    """For the flag --class."""
    if len(paths) > MOST_CLASSES:
        raise UserError(f"--class is given {len(paths)} times; a device takes one class or two")
    classes = [class_file.load(path) for path in paths]
    for path, klass in zip(paths, classes, strict=True):
        if not klass.present:
            raise UserError(f"{path} has no pupils; add them with `mathmaze class FILE --names F`")
    if len({klass.mark for klass in classes}) < len(classes):
        raise UserError(f"{paths[0]} and {paths[1]} are the same class; give it once")
    if len({klass.title.casefold() for klass in classes}) < len(classes):
        raise UserError(
            f"children could not tell {paths[0]} from {paths[1]}; "
            "give each its own title with `mathmaze class FILE --title T`"
        )
    return b"".join(map(handout, classes))


def handout(
    klass: SchoolClass, *, only: int | None = None, task: Task | None = None, receipts: bool = True
) -> bytes:
    """`only` is the number of the one pupil whose own link it is."""
    members = klass.present if only is None else [klass.member(only)]
    levels = next_levels(klass)
    pupils = b"".join(_pupil(klass, member, levels.get(member.number, 0)) for member in members)
    # A device that drops a book must be handed the stars of everyone in it.
    return _sealed(klass, task, receipts_of(klass) if receipts and only is None else [], pupils)


def receipts_only(klass: SchoolClass) -> bytes:
    """Lets a device drop the counted records of a class that no longer plays on it."""
    return _sealed(klass, None, receipts_of(klass), b"")


def _pupil(klass: SchoolClass, member: Member, advised: int) -> bytes:
    journeys = {entry.journey for _, _, entry in klass.lessons(member)}
    stars = reduce(best_stars, journeys, b"")
    # Whoever has not played yet takes the device's setting.
    level = member.level + SET_BY_TEACHER if member.level else advised if journeys else 0
    return bytes([member.id, level, len(stars)]) + stars


def _sealed(klass: SchoolClass, task: Task | None, receipts: list[bytes], pupils: bytes) -> bytes:
    body = klass.mark
    for text in (klass.title, "" if klass.title.isascii() else klass.title.upper()):
        body += packed([len(text.encode())]) + text.encode()
    body += packed([task.number, KINDS.index(task.kind), task.amount] if task else [0])
    body += packed([len(receipts)]) + b"".join(receipts) + pupils
    data = bytes([HANDOUT_FORMAT]) + (3 + len(body) + 4).to_bytes(2, "little") + body
    return data + crc32(data).to_bytes(4, "little")
