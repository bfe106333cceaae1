import gc
import os
import sys

import pytest
from hypothesis import settings

import mathmaze  # noqa: F401 (it puts the rooms on sys.path)

# isort: split
from simulator.desktop import blinka  # noqa: F401

# The game imports each screen anew, and without bytecode would compile it each time too.
sys.dont_write_bytecode = False
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True, scope="session")
def _quick_collections():
    """The game collects between screens, and need not walk all of pytest each time."""
    gc.freeze()
