"""Records on their way in: from a handheld's console, a file or a pasted result."""

from datetime import date

from mathmaze_core.pupils.ids import UNTITLED

from ...classes import class_file, league
from ...files.errors import UserError
from ...files.text import decode
from ...puzzles.own import reading
from ...records import taking
from ...records.reply import QUESTION, DamagedReplyError, NewerReplyError, read_reply
from ...records.sources.saved import replies_in
from ..view import Json, changed, opened

_UF2 = b"UF2\n"
_ENOUGH_LETTERS = 20_000


def recognise(data: bytes) -> str:
    """What a dropped file is."""
    if class_file.is_one(data):
        return "class"
    if data.startswith(_UF2):
        return "firmware"
    found = replies_in(data)
    if found.replies or found.faults:
        return "records"
    return "puzzles" if reading.is_one(decode(data)[:_ENOUGH_LETTERS]) else "register"


def question() -> bytes:
    return QUESTION


def listen(heard: bytes) -> Json:
    """Whether a console has said a whole reply yet, and how many lines of one."""
    try:
        whole = bool(read_reply(heard.decode("latin-1")))
    except NewerReplyError:
        raise UserError("the handheld has a newer Math Maze", "reply_newer") from None
    except DamagedReplyError:
        whole = False
    return {"whole": whole, "lines": heard.count(b"mathmaze ")}


def take(file: bytes, sources: list[bytes], day: str, untitled: bool) -> Json:
    """`untitled` is her word that records which name no class are this one's."""
    klass, found = opened(file), [replies_in(source) for source in sources]
    replies = [reply for each in found for reply in each.replies]
    taken = taking.take(klass, replies, date.fromisoformat(day), untitled)
    if klass.league:
        league.fill(klass)
    return changed(
        klass,
        replies=len(replies),
        faults=[fault for each in found for fault in each.faults],
        own=taken.own,
        answers=taken.answers,
        pupils=len(taken.pupils),
        others=[(mark.hex(), title) for mark, title in taken.others.items() if mark != UNTITLED],
        untitled=UNTITLED in taken.others,
        uncounted=taken.missed + taken.unsure,
    )
