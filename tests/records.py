"""The pupils' records in a store, as `report` would read them."""

from classroom.records.sections import reply_of
from mathmaze_core.pupils.record import Record


def books_in(store):
    return reply_of({tag: store.get(tag) for tag in store.tags()}).books


def records_in(store):
    """By id, of a store that has one class."""
    books = books_in(store)
    return {pupil: Record(data) for book in books for pupil, data in book.records.items()}
