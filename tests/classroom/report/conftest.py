from ..records.conftest import _nothing_of_the_users, handheld, report  # noqa: F401
