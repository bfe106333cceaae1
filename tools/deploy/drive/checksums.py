"""The list that a handheld checks its files against at power-on."""

from binascii import crc32

from mathmaze_ui.checkup import CHECKSUMS


def added(files: dict[str, bytes]) -> dict[str, bytes]:
    """With the list, if they hold the module that reads it."""
    if not any(path.startswith("lib/mathmaze_ui/checkup.") for path in files):
        return files
    # code.py is running by then, and nothing reads a licence.
    checked = [path for path in files if path != "code.py" and not path.endswith("LICENSE.txt")]
    lines = "".join(f"{crc32(files[path]):08x} {path}\n" for path in checked)
    return dict(sorted((files | {CHECKSUMS: lines.encode()}).items()))
