"""Gets MicroPython's WebAssembly build, and makes sure that it is the one we know."""

import base64
import contextlib
import hashlib
import io
import shutil
import subprocess
import tarfile
import tempfile
from dataclasses import dataclass
from pathlib import Path

from platformdirs import user_cache_path

from classroom.files import files
from classroom.files.errors import UserError

_MOST_BYTES = 4_000_000
_PATIENCE_SECONDS = 180


@dataclass(frozen=True)
class Package:
    """One version of an npm package, pinned by its integrity hash."""

    name: str
    integrity: str

    def matches(self, tarball: bytes) -> bool:
        digest = base64.b64encode(hashlib.sha512(tarball).digest()).decode()
        return self.integrity == f"sha512-{digest}"


MICROPYTHON = Package(
    "@micropython/micropython-webassembly-pyscript@1.27.0",
    "sha512-DnXx4EqxgkeaFESrS3uKrL7mLMk4mRTd0mMzaOd3HUSiZUOAE7t11uLnjf3ftF87N2xm4knHnWEKcVK4IYIUDA==",
)
# A debugging aid that was left in. It runs for most bytecodes, and takes a quarter of the time.
_SELF_CHECK = (
    b"assert(wasmTable.get(funcPtr)==func,"
    b'"JavaScript-side Wasm function table mirror is out of date!"),'
)
_BY_HAND = f"give --runtime the file that `npm pack {MICROPYTHON.name}` makes on another computer"


def runtime(given: Path | None = None) -> dict[str, bytes]:
    """The runtime's two files, from the tarball that is given, or else from npm."""
    tarball = _given(given) if given else download(MICROPYTHON)
    return {
        "micropython.mjs": member(tarball, "micropython.mjs").replace(_SELF_CHECK, b""),
        "micropython.wasm": member(tarball, "micropython.wasm"),
    }


def download(package: Package) -> bytes:
    """The package's tarball. Only the first call on a computer needs npm."""
    cached = user_cache_path("mathmaze", appauthor=False) / f"{package.name.split('/')[-1]}.tgz"
    with contextlib.suppress(OSError):
        if package.matches(tarball := cached.read_bytes()):
            return tarball
    tarball = _npm_pack(package.name)
    if not package.matches(tarball):
        raise UserError(
            f"what npm gave for {package.name} fails its integrity hash; "
            f"check npm's registry setting, or {_BY_HAND}"
        )
    with contextlib.suppress(OSError):
        cached.parent.mkdir(parents=True, exist_ok=True)
        files.replace(cached, tarball)
    return tarball


def member(tarball: bytes, name: str) -> bytes:
    with tarfile.open(fileobj=io.BytesIO(tarball)) as archive:
        file = archive.extractfile(f"package/{name}")
        assert file is not None
        return file.read()


def _given(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            tarball = file.read(_MOST_BYTES)
    except OSError as error:
        raise UserError(f"cannot read {path}: {error.strerror}; check --runtime") from None
    if not MICROPYTHON.matches(tarball):
        raise UserError(f"{path} fails the runtime's integrity hash; {_BY_HAND}")
    return tarball


def _npm_pack(name: str) -> bytes:
    npm = shutil.which("npm")
    if not npm:
        raise UserError(
            "the page's runtime comes from npm, which is not installed; "
            f"install Node.js from nodejs.org, or {_BY_HAND}"
        )
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        try:
            ran = subprocess.run(
                [npm, "pack", "--ignore-scripts", "--loglevel=error", "--fetch-retries=0", name],
                cwd=folder,
                stdin=subprocess.DEVNULL,
                capture_output=True,
                errors="replace",
                timeout=_PATIENCE_SECONDS,
            )
            why = ran.stderr.strip().partition("\n")[0] or "it made no file"
        except (OSError, subprocess.TimeoutExpired) as error:
            why = getattr(error, "strerror", None) or "it does not answer"
        else:
            if ran.returncode == 0 and (made := list(Path(folder).glob("*.tgz"))):
                return made[0].read_bytes()
    raise UserError(f"npm could not get {name}: {why}; check the connection, or {_BY_HAND}")
