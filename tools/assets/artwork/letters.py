"""The game's own capitals, Latin and Cyrillic. Children learn those first.

A glyph is strokes through the points of a grid 7 high: "xy xy|xy xy". Row 7 hangs below the
line, and a wide glyph reaches column 6.
"""

import unicodedata

from PIL import Image, ImageChops, ImageDraw

_O = "10 30 41 45 36 16 05 01 10"
_E = "40 00 06 46|03 33"
STROKES = {
    "A": "06 01 10 30 41 46|04 44",
    "B": "00 30 41 42 33 44 45 36 06 00|03 33",
    "C": "41 30 10 01 05 16 36 45",
    "D": "00 30 41 45 36 06 00",
    "E": _E,
    "F": "40 00 06|03 33",
    "G": "41 30 10 01 05 16 36 45 43 23",
    "H": "00 06|40 46|03 43",
    "I": "00 20|10 16|06 26",
    "J": "40 45 36 16 05",
    "K": "00 06|40 13 46|03 13",
    "L": "00 06 46",
    "M": "06 00 33 60 66",
    "N": "06 00|01 45|40 46",
    "O": _O,
    "P": "06 00 30 41 42 33 03",
    "Q": _O + "|24 46",
    "R": "06 00 30 41 42 33 03|23 45 46",
    "S": "41 30 10 01 02 13 33 44 45 36 16 05",
    "T": "00 40|20 26",
    "U": "00 05 16 36 45 40",
    "V": "00 04 26|40 44 26",
    "W": "00 05 16 26 35 32|35 46 56 65 60",
    "X": "00 01 45 46|40 41 05 06",
    "Y": "00 01 23 26|40 41 23",
    "Z": "00 40 41 05 06 46",
    "0": _O,
    "1": "11 20 26",
    "2": "01 10 30 41 42 05 06 46",
    "3": "01 10 30 41 42 33 44 45 36 16 05|23 33",
    "4": "36 30 20 03 04 44",
    "5": "40 00 02 32 43 45 36 16 05",
    "6": "30 10 01 05 16 36 45 44 33 03",
    "7": "00 40 41 14 16",
    "8": "13 02 01 10 30 41 42 33 13 04 05 16 36 45 44 33",
    "9": "16 36 45 41 30 10 01 02 13 43",
    "Б": "40 00 06 36 45 43 32 02",
    "Г": "40 00 06",
    "Ґ": "40 41 01 06",
    "Д": "07 06 66 67|16 24 20 50 56",
    "Є": "41 30 10 01 05 16 36 45|03 33",
    "Ж": "30 36|00 01 23 05 06|60 61 43 65 66|23 43",
    "И": "00 06|05 41|40 46",
    "Л": "06 15 11 20 40 46",
    "П": "06 00 40 46",
    "У": "00 02 13 43|40 45 36 16",
    "Ф": "30 36|11 51 62 64 55 15 04 02 11",
    "Ц": "00 06 56 57|40 46",
    "Ч": "00 02 13 43|40 46",
    "Ш": "00 06 66 60|30 36",
    "Щ": "00 06 76 77|60 66|30 36",
    "Ъ": "00 10 16 46 55 54 43 13",
    "Ы": "00 06 26 35 34 23 03|60 66",
    "Ь": "00 06 36 45 44 33 03",
    "Э": "01 10 30 41 45 36 16 05|13 43",
    "Ю": "00 06|03 23|30 50 61 65 56 36 25 21 30",
    "Я": "46 40 10 01 02 13 43|23 05 06",
    "Æ": "06 01 10 60|30 36 66|03 53",
    "Œ": "60 10 01 05 16 66|30 36|33 53",
    "Ø": _O + "|40 06",
    "Ł": "10 16 46|04 32",
    "!": "00 04|06",
    "?": "01 10 30 41 42 23 24|26",
    "¡": "00|02 06",
    "¿": "20|22 23 04 05 16 36 45",
    ".": "06",
    ",": "15 16 07",
    ":": "02|05",
    "'": "00 01",
    "-": "03 43",
    "+": "03 43|21 25",
    "=": "02 42|04 44",
    "×": "01 45|41 05",
    "÷": "03 43|21|25",
    "·": "03 13|04 14",
    "(": "20 11 15 26",
    ")": "10 21 25 16",
    "/": "40 06",
    "_": "06 46",
    "#": "10 16|30 36|02 42|04 44",
    "<": "30 03 36",
    ">": "00 33 06",
    "…": "06|26|46",
}
_TWINS = zip("АВЕЗІЈКМНОРСТХ", "ABE3IJKMHOPCTX", strict=True)
STROKES |= {cyrillic: STROKES[latin] for cyrillic, latin in _TWINS}

# Accents, on a grid of their own above the letter. The cedilla and the ogonek hang below it.
_ABOVE = {
    "\u0300": "10 21",
    "\u0301": "30 21",
    "\u0302": "11 20 31",
    "\u0303": "01 10 21 31 40",
    "\u0306": "00 11 31 40",
    "\u0307": "21",
    "\u0308": "01|41",
    "\u030a": "20 21",
    "\u030c": "10 21 30",
}
_BELOW = {"\u0326": "27", "\u0327": "27 17", "\u0328": "37 47"}
_ACCENTED = "ÀÁÂÃÄÅÇÈÉÊËÌÍÎÏÑÒÓÔÕÖÙÚÛÜÝĂĄĆČĘĚĞŃŘŚŞŠȘȚŹŻŽЁЇЙЍ"
LETTERS = "".join(STROKES) + _ACCENTED

# Where the grid's points fall in the large font, chosen so that corners look round.
_LARGE_STEPS = (0, 1, 3, 5, 7, 9, 10, 12)
_LARGE_COLUMNS = {2: (0, 2, 4), 4: (0, 1, 3, 5, 6), 5: (0, 1, 3, 5, 6, 8)}


def cell(large: bool) -> tuple[int, int, int, int]:
    """The largest glyph's width and height, and the rows above and below a plain capital."""
    return (14, 18, 4, 2) if large else (8, 11, 3, 1)


def glyph(letter: str, large: bool) -> Image.Image:
    base, *accents = list(unicodedata.normalize("NFD", letter))
    width, height, above, _ = cell(large)
    strokes = "|".join([STROKES[base], *[_BELOW[mark] for mark in accents if mark in _BELOW]])
    reach = max(int(point[0]) for point in strokes.replace("|", " ").split())
    columns = _LARGE_COLUMNS.get(reach, _LARGE_STEPS) if large else range(8)
    rows = _LARGE_STEPS if large else range(8)
    image = Image.new("L", (width, height))
    _draw(image, strokes, list(columns), [above + row for row in rows])
    for mark in accents:
        narrow = (0, 0, 2, 4, 4) if large else (0, 0, 1, 2, 2)
        _draw(image, _ABOVE.get(mark, ""), list(narrow if reach == 2 else columns), [0, 1])
    if large:
        for shift in ((1, 0), (0, 1)):
            image = ImageChops.lighter(image, ImageChops.offset(image, *shift))
    return image


def _draw(image: Image.Image, strokes: str, columns: list[int], rows: list[int]) -> None:
    draw = ImageDraw.Draw(image)
    for stroke in filter(None, strokes.split("|")):
        points = [(columns[int(point[0])], rows[int(point[1])]) for point in stroke.split()]
        draw.line([points[0], *points], 1)
