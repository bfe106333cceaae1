"""What a page that is one file is made of: bundled scripts, packed files and a filled template."""

import base64
import gzip
import io
import json
import os
import platform
import re
import subprocess
import sys
import zipfile
from pathlib import Path
from typing import Any

import jinja2

from classroom.files.errors import UserError

from . import npm

_PROCESSORS = {"x86_64": "x64", "amd64": "x64", "aarch64": "arm64", "armv7l": "arm", "x86": "ia32"}


def esbuild_package() -> str:
    processor = platform.machine().lower()
    return f"@esbuild/{sys.platform}-{_PROCESSORS.get(processor, processor)}"


def bundle(entry: Path, *flags: str) -> str:
    """A script or a style sheet with all that it imports, safe to stand inside its element."""
    program = npm.package(esbuild_package()) / ("esbuild.exe" if os.name == "nt" else "bin/esbuild")
    npm.package("fflate")
    ran = subprocess.run(
        [
            program,
            entry,
            *("--bundle", "--minify", "--format=esm", "--log-level=error"),
            *("--target=es2022", "--jsx=automatic", "--jsx-import-source=preact"),
            *("--loader:.woff2=dataurl", "--loader:.svg=dataurl", *flags),
        ],
        env=os.environ | {"NODE_PATH": os.pathsep.join(map(str, npm.modules()))},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
    )
    if ran.returncode:
        raise UserError(f"esbuild failed on {entry.name}: {' '.join(ran.stderr.split())}")
    # esbuild escapes all that is not ASCII, but for what stands in a regular expression.
    return re.sub(r"[^\0-\x7f]", lambda letter: json.dumps(letter[0])[1:-1], ran.stdout)


def pack(files: dict[str, bytes]) -> str:
    """A zip for archive.ts. It is gzipped whole, which is smaller and which browsers undo fast."""
    zipped = io.BytesIO()
    with zipfile.ZipFile(zipped, "w") as archive:
        for path, data in files.items():
            archive.writestr(zipfile.ZipInfo(path), data)
    return base64.b64encode(gzip.compress(zipped.getvalue(), 6, mtime=0)).decode()


def render(template: Path, **values: Any) -> str:
    """Values are escaped, unless the template says `|safe`. `|tojson` suits a script element."""
    jinja = jinja2.Environment(
        loader=jinja2.FileSystemLoader(template.parent),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
    )
    jinja.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    # A browser reads a page that is all ASCII several times as fast.
    filled = jinja.get_template(template.name).render(values)
    return filled.encode("ascii", "xmlcharrefreplace").decode()
