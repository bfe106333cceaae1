"""A list of names, from a file or typed, on its way into a class."""

import secrets
from typing import Any

from mathmaze_core.settings.table import TOP_CODE

from ...classes import enrolling
from ...classes.register.choice import Choice, RegisterError
from ...classes.register.reader import read_register
from ...classes.school_class import SchoolClass
from ..door import refusal
from ..view import Json, changed, opened


def read(data: bytes, choice: dict[str, Any]) -> Json:
    """The names, or what she needs to see to say where they are."""
    try:
        register = read_register(data, Choice(**choice))
    except RegisterError as error:
        rows = [{"line": row.line, "cells": list(row.cells)} for row in error.rows]
        return {"unclear": {"why": refusal(error), "rows": rows, "sheets": list(error.sheets)}}
    return {
        "names": sorted(register.names.items()),
        "numbered": register.numbered,
        "skipped": [row.text for row in register.left_out],
    }


def enrol(names: list[list[Any]], numbered: bool, file: bytes) -> Json:
    return _enrolled(opened(file), names, numbered)


def create(names: list[list[Any]], numbered: bool, title: str, language: str) -> Json:
    enrolling.set_title(klass := SchoolClass(), title)
    klass.desk["lesson"] = {"language": language, "code": secrets.randbelow(TOP_CODE + 1)}
    return _enrolled(klass, names, numbered)


def _enrolled(klass: SchoolClass, names: list[list[Any]], numbered: bool) -> Json:
    changes = enrolling.enrol(klass, {number: name for number, name in names}, numbered)
    listed = [{"what": each.what, "pupil": each.number, "name": each.name} for each in changes]
    return changed(klass, changes=listed)
