"""The words by which a title or a column's heading differs from a child's name."""

import re


def _any_of(words: str) -> re.Pattern[str]:
    return re.compile(rf"(?<!\w)(?:{'|'.join(words.split())})(?!\w)", re.IGNORECASE)


_NAME = _any_of("""
    (?:first|last|full|given|family|sur|fore|vor|nach|familien|ruf|pupil|student)?[_-]?names?
    first last pupils? students? child(?:ren)? learners? schüler(?:in(?:nen)?)? kind(?:er)?
    nombres? apellidos? alumn[oa]s? alumnado estudiantes? noms? pr[ée]noms? [ée]l[èe]ves?
    име(?:на)? презиме фамилия учени(?:к|ка|ци) дете деца имя
    ім['’ʼ]я імена прізвище піб учень учні учня
""")
_NUMBER = _any_of(r"""
    \# № n[°º]\.? n\.º nos?\.? nr\.? num\.? number nummer n[úu]mero numéro номер ном\.? id roll
""")
_FILLER = _any_of("""
    first last full given family middle preferred of the and s und des der y del de la completo
    et l d famille complet и на собствено бащино фамилно трите та по батькові і п б
""")
_TITLE = _any_of("""
    class register list grade year form school group teacher term export(?:ed)? total
    klasse\\w* liste namensliste schule schuljahr clase lista curso grado grupo colegio
    classe école année клас класс паралелка списък дневник училище година група общо
    список школа журнал рік pupils students children names élèves alumnos ученици учні
""")
# "2b", "2 Б", "CE1", "2026/27".
_CLASS_OR_YEAR = re.compile(
    r"(?<!\S)(?:[0-9]{1,2}[.ºª -]{0,2}[^\W\d_]|C[PEM][12]?|20[0-9]{2}\S*)(?!\S)|:$|^#"
)


def heads_names(cell: str) -> bool:
    """Lea Kind is a child, and so is Child D: every word must be a heading's."""
    if re.search(r" \w$", cell):
        return False
    return bool(_NAME.search(cell)) and not re.search(r"\w", _FILLER.sub("", _NAME.sub("", cell)))


def heads_numbers(cell: str) -> bool:
    return bool(_NUMBER.search(cell))


def is_title(text: str) -> bool:
    return heads_names(text) or bool(_TITLE.search(text) or _CLASS_OR_YEAR.search(text))


def is_footer(text: str) -> bool:
    """Such as "Total: 25"."""
    return bool(_TITLE.search(text) and re.search("[0-9]", text))
