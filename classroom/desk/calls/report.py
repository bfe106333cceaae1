"""The report, as a page and as a spreadsheet."""

import babel.dates  # noqa: F401 (the desk loads this module while it is idle, and so that one)

from ...report.page import html
from ..view import opened


def page(file: bytes, language: str) -> str:
    return html.page(opened(file), language).decode()


def spreadsheet(file: bytes, language: str) -> bytes:
    from ...report.spreadsheet import spreadsheet

    return spreadsheet(opened(file), language)
