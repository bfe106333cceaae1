"""Coverage-guided fuzzing of one parser, with atheris: `tests/soak/run --fuzz NAME`."""

import sys
import tempfile
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["classroom", "mathmaze_core", "mathmaze_ui", "simulator"]):
    import mathmaze  # noqa: F401
    from tests.soak.targets import TARGETS

target, inputs = TARGETS[sys.argv[1]]
with tempfile.TemporaryDirectory() as corpus:
    for number, data in enumerate(inputs):
        Path(corpus, str(number)).write_bytes(data)
    atheris.Setup([sys.argv[0], corpus, f"-max_total_time={sys.argv[2]}", "-timeout=10"], target)
    atheris.Fuzz()
