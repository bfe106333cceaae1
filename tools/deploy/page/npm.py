"""Gets the packages of package-lock.json, into the user's cache folder. It takes npm once."""

import base64
import hashlib
import json
import shutil
import subprocess
import tarfile
import tempfile
from functools import cache
from pathlib import Path

from platformdirs import user_cache_path

from classroom.files.errors import UserError
from classroom.files.places import DEVICE

_LOCK = DEVICE / "package-lock.json"
_PATIENCE_SECONDS = 300
_WITHOUT_NPM = "docs/web.md says how to do without"


def package(name: str) -> Path:
    """A package's folder. Those that only the tests need are installed apart."""
    if (by_hand := _cache("by-hand") / "node_modules" / name).is_dir():
        return by_hand
    for_tests = _locked()[name].get("dev", False)
    folder = _cache("tests" if for_tests else "pages")
    if not folder.is_dir():
        _install(folder, "--include=dev" if for_tests else "--omit=dev")
    return folder / "node_modules" / name


def modules() -> list[Path]:
    """The folders in which scripts find the packages that they import."""
    return [_cache(kind) / "node_modules" for kind in ("by-hand", "pages")]


def name_of(tarball: Path) -> str | None:
    """Which of the packages `npm pack` made that file of, by its integrity hash."""
    with tarball.open("rb") as file:
        digest = base64.b64encode(hashlib.file_digest(file, "sha512").digest()).decode()
    names = [name for name, entry in _locked().items() if entry["integrity"] == f"sha512-{digest}"]
    return names[0] if names else None


def take(tarball: Path) -> None:
    """Installs it without npm, if it is one of the packages."""
    name = name_of(tarball)
    if name and not (place := _cache("by-hand") / "node_modules" / name).is_dir():
        place.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=place.parent) as staged, tarfile.open(tarball) as tar:
            tar.extraction_filter = getattr(tarfile, "data_filter", None)
            tar.extractall(staged)
            Path(staged, "package").rename(place)


@cache
def _locked() -> dict[str, dict[str, object]]:
    entries = json.loads(_LOCK.read_bytes())["packages"]
    return {path.removeprefix("node_modules/"): entries[path] for path in entries if path}


def _cache(kind: str) -> Path:
    lock = hashlib.sha256(_LOCK.read_bytes()).hexdigest()[:12]
    return user_cache_path("mathmaze", appauthor=False) / f"npm-{lock}" / kind


def _install(folder: Path, which: str) -> None:
    """Installs aside and renames, so that no run ever sees half of it."""
    npm = shutil.which("npm")
    if not npm:
        raise UserError(
            "the page's parts come from npm, which is not installed; "
            f"install Node.js from nodejs.org, or {_WITHOUT_NPM}"
        )
    command = [npm, "ci", which, "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"]
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder.parent, ignore_cleanup_errors=True) as scratch:
            (staged := Path(scratch, "staged")).mkdir()
            shutil.copy(_LOCK, staged)
            shutil.copy(DEVICE / "package.json", staged)
            subprocess.run(
                [*command, "--fetch-retries=0"],
                cwd=staged,
                stdin=subprocess.DEVNULL,
                capture_output=True,
                errors="replace",
                timeout=_PATIENCE_SECONDS,
                check=True,
            )
            staged.rename(folder)
    except (OSError, subprocess.SubprocessError) as error:
        if not folder.is_dir():  # or else another run got there first
            why = (getattr(error, "stderr", None) or str(error)).strip().splitlines()[0]
            raise UserError(
                f"npm could not get the page's parts: {why!s}; "
                f"check the connection, or {_WITHOUT_NPM}"
            ) from None
