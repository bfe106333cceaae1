"""The libraries that the commands use, for Pyodide to import."""

import re
from importlib import metadata

# Each is pure Python, and comes from this installation. The pattern says what is left behind.
_PURE = {
    "babel": r"messages/|locale-data/(?!(root|{languages})\.)",
    "charset-normalizer": r"/cli/",
    "cobble": "",
    "et-xmlfile": "",
    "folder2uf2": "",
    "font-source-sans-pro": r"\.otf$|(?<!-Regular)(?<!-Bold)\.ttf$",
    "jinja2": "",
    "mammoth": "",
    "markupsafe": "",
    "openpyxl": "",
    "pypng": "",
    "reportlab": r"/(fonts|graphics|platypus)/|_cidfontdata",
    "segno": "",
    "tomlkit": "",
    "xlrd": "",
    "xlsxwriter": "",
}
_NEVER = r"^\.\.|\.dist-info/|\.(pyc|pyi|pyd|so|c|typed)$"


def libraries(languages: list[str]) -> dict[str, bytes]:
    found = {}
    for name, unused in _PURE.items():
        left = "|".join(filter(None, [_NEVER, unused.format(languages="|".join(languages))]))
        for file in metadata.files(name) or []:
            if not re.search(left, file.as_posix()):
                found[file.as_posix()] = file.read_binary()
    return found


def licences() -> dict[str, str]:
    return {
        name: "\n".join(
            file.read_binary().decode()
            for file in metadata.files(name) or []
            if re.fullmatch(r"LICEN[CS]E(\.\w+)?", file.name)
        )
        or f"Licence: {metadata.metadata(name)['License']}"
        for name in _PURE
    }
