"""What a teacher can say to settle an unclear register, and the refusal that asks for it."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from ...files import translations
from ...files.errors import UserError
from .rows import Row


class Choice(NamedTuple):
    name_columns: tuple[int, ...] = ()  # columns and lines count from 1
    number_column: int | None = None  # 0 if there is none
    lines: Collection[int] | None = None
    sheet: str | None = None
    code_page: str | None = None


class RegisterError(UserError):
    def __init__(self, why: str, *details: object, sheets: Sequence[str] = ()) -> None:
        key = f"register_{why}"
        super().__init__(translations.read("en", "register")[key].format(*details), key, details)
        self.sheets, self.rows = sheets, list[Row]()  # what there is to choose from
