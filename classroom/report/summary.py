"""The report in a terminal: whom to help with what, and each pupil's totals."""

import textwrap
from collections.abc import Iterator

from .findings import Findings
from .needs import ENOUGH_ANSWERS
from .wording import Wording

_WIDTH = 88


def lines(found: Findings, say: Wording) -> Iterator[str]:
    if found.title:
        yield found.title
    if not found.players:
        yield say("nobody")
        return
    yield from _table(found, say)
    yield from _times_tables(found, say)
    yield from ("", say("help"))
    for topic, group in found.groups.items():
        yield f"\n  {say(topic)}"
        yield from (f"    {say.name(pupil)}: {say.evidence(need)}" for pupil, need in group)
        yield _paragraph(f"{say('try')} {say(f'{topic}_try')}", 4)
    notes = {
        "untroubled" if found.groups else "no_pattern": found.untroubled,
        "too_early": found.too_early,
        "yet_to_play": found.yet_to_play,
    }
    for key, pupils in notes.items():
        if pupils:
            note = say(key, count=len(pupils), enough=ENOUGH_ANSWERS)
            names = ", ".join(map(say.name, pupils)) if pupils is not found.untroubled else ""
            yield "\n" + _paragraph(f"{note} {names}", 2)


def _table(found: Findings, say: Wording) -> Iterator[str]:
    heads = [say(key) for key in ("answers", "right", "hints", "stars", "level")]
    names = [f"{pupil.number:>2} {pupil.name or ''}" for pupil in found.players]
    width = max(map(len, names))
    yield "  ".join([" " * width, *heads])
    for name, pupil in zip(names, found.players, strict=True):
        total = pupil.total
        row = total.answers, total.right, total.hints, pupil.stars, found.advice[pupil.number].level
        cells = (f"{figure:>{len(head)}}" for figure, head in zip(row, heads, strict=True))
        yield "  ".join([name.ljust(width), *cells])


def _times_tables(found: Findings, say: Wording) -> Iterator[str]:
    if found.total.tables():
        yield from ("", f"{say('tables')} ({say('missed')}/{say('tries')})")
    for pupil in found.players:
        tables = pupil.total.tables().items()
        if tables:
            each = (f"{say('signs')[0]}{n} {missed}/{tries}" for n, (tries, missed) in tables)
            yield f"  {say.name(pupil)}: {', '.join(each)}"


def _paragraph(text: str, indent: int) -> str:
    return textwrap.indent(textwrap.fill(text, _WIDTH - indent), " " * indent)
