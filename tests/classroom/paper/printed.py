"""Runs a paper command, and reads its PDF back."""

from functools import lru_cache
from itertools import combinations

from pypdf import PdfReader
from pypdf.generic import ContentStream, DecodedStreamObject

from classroom.paper import words
from classroom.paper.drawing import font
from classroom.paper.drawing.pen import Pen
from tools.cli.flags import languages
from tools.cli.main import main

LANGUAGES = [language for language in languages() if words.read(language)]
PAPERS = ("a4", "letter")
# No office printer reaches nearer to the edge than about 5 mm.
_UNPRINTABLE = 14


def make(folder, command, *flags):
    out = folder / "out.pdf"
    assert main([command, *map(str, flags), "--out", str(out)]) == 0
    return PdfReader(out).pages


def marks(page):
    """What is on a page, in the order drawn: (kind, value, (x, y)), with y counting down.

    The kinds are "text", a straight "line" (its points), and "stamp", which is followed by
    the marks that it holds.
    """
    return list(_marks(page.get_contents(), page["/Resources"], (1, 0, 0)))


def texts(page):
    return [value for kind, value, _ in marks(page) if kind == "text"]


@lru_cache(1024)
def _operations(data):
    """Most pages repeat the same stamps, and pypdf is slow to read them."""
    (stream := DecodedStreamObject()).set_data(data)
    return [one for one in ContentStream(stream, None).operations if one[1] != b"re"]


def _marks(stream, resources, frame):
    scale, left, top = inner = frame
    for operands, operator in _operations(stream.get_data()):
        if operator in (b"Tm", b"m", b"l"):
            at = (left + scale * operands[-2], top - scale * operands[-1])
        if operator == b"cm":
            inner = (scale * operands[0], left + scale * operands[4], top - scale * operands[5])
        elif operator == b"BT":
            text = ""
        elif operator == b"Tf":
            letters = _letters(resources["/Font"][operands[0]]["/ToUnicode"].get_data())
        elif operator == b"Tj":
            text += "".join(letters[code] for code in operands[0].original_bytes)
        elif operator == b"ET" and text:
            yield "text", text, at
        elif operator == b"m":
            points = [at]
        elif operator == b"l":
            points.append(at)
        elif operator == b"c":
            points = [None]
        elif operator == b"S" and None not in points:
            yield "line", points, points[0]
        elif operator == b"Do":
            form = resources["/XObject"][operands[0]]
            yield "stamp", operands[0].partition(".")[2], inner[1:]
            yield from _marks(form, form.get("/Resources"), inner)


@lru_cache
def _letters(to_unicode):
    table = to_unicode.decode().split("beginbfchar")[1].split("endbfchar")[0]
    codes = [int(code.strip("<>"), 16) for code in table.split()]
    return dict(zip(codes[::2], map(chr, codes[1::2]), strict=True))


def watch_fit(monkeypatch):
    """Returns a check that the texts drawn from now on stay on the paper and off each other."""
    drawn = []
    text, stamp = Pen.text, Pen.stamp

    def watched_text(pen, said, at, size, face=font.REGULAR, align=0):
        across = font.width(said, face, size)
        left = at[0] - align * across
        if said.strip():
            drawn.append((pen, pen.pages, said, left, at[1] - size / 2, across, size))
        text(pen, said, at, size, face, align)

    def watched_stamp(pen, name, draw, at, scale=1):
        before = len(drawn)
        stamp(pen, name, draw, at, scale)
        del drawn[before:]
        side = scale * {"cards": 180, "target": 100}.get(name.rstrip("01234"), 0)
        if side:
            drawn.append((pen, pen.pages, f"<{name}>", *at, side, side))

    def check():
        assert drawn
        for pen, _, said, x, y, across, down in drawn:
            room = pen.page.inset(_UNPRINTABLE)
            assert room.x <= x and x + across <= room.right, said
            assert room.y <= y and y + down <= room.bottom, said
        for one, other in combinations(drawn, 2):
            on_its_card = one[2].startswith("<target") and other[2].isdigit()
            if one[:2] == other[:2] and not on_its_card:
                assert _apart(one[3:], other[3:]), (one[2], other[2])

    monkeypatch.setattr(Pen, "text", watched_text)
    monkeypatch.setattr(Pen, "stamp", watched_stamp)
    return check


def _apart(one, other):
    return any(one[n] + one[n + 2] <= other[n] or other[n] + other[n + 2] <= one[n] for n in (0, 1))
