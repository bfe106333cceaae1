"""MicroPython's WebAssembly build, fitted to the page."""

from pathlib import Path

from classroom.files.errors import UserError

from . import npm

MICROPYTHON = "@micropython/micropython-webassembly-pyscript"
# A debugging aid that was left in. It runs for most bytecodes, and takes a quarter of the time.
_SELF_CHECK = (
    b"assert(wasmTable.get(funcPtr)==func,"
    b'"JavaScript-side Wasm function table mirror is out of date!"),'
)
# The page hands the runtime its code, so that a content policy need not let it fetch any.
_FETCHED = b"let Module={locateFile:"
_HANDED = b"let Module={wasmBinary:options.wasmBinary,locateFile:"


def runtime() -> dict[str, bytes]:
    folder = npm.package(MICROPYTHON)
    script = patched((folder / "micropython.mjs").read_bytes(), _SELF_CHECK, b"")
    return {
        "micropython.mjs": patched(script, _FETCHED, _HANDED),
        "micropython.wasm": (folder / "micropython.wasm").read_bytes(),
    }


def patched(script: bytes, old: bytes, new: bytes) -> bytes:
    if script.count(old) != 1:
        raise UserError(f"a patch of {MICROPYTHON} no longer fits it: {old.decode()[:40]}…")
    return script.replace(old, new)


def take(tarball: Path) -> None:
    """Installs the runtime from its tarball, and the page's other packages from those beside it."""
    try:
        if tarball.is_char_device() or npm.name_of(tarball) != MICROPYTHON:
            raise UserError(
                f"{tarball} fails the runtime's integrity hash; "
                "docs/web.md says how to make the file for --runtime"
            )
        for each in (tarball, *tarball.parent.glob("*.tgz")):
            npm.take(each)
    except OSError as error:
        raise UserError(f"cannot read {tarball}: {error.strerror}; check --runtime") from None
