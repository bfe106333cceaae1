"""Packs folders of files for the page. page/archive.js unpacks them."""

import base64
import gzip
import json

Folder = dict[str, bytes]


def pack(folders: dict[str, Folder]) -> str:
    """A line of JSON that says where each file lies, then each content once; gzipped, in base64."""
    body = bytearray()
    starts: dict[bytes, int] = {}
    places: dict[tuple[str, bytes], int] = {}
    for folder in folders.values():
        for path, data in folder.items():
            places.setdefault((path, data), len(places))
            if data not in starts:
                starts[data] = len(body)
                body += data
    index = {
        "files": [(path, starts[data], len(data)) for path, data in places],
        "folders": {name: [places[file] for file in folders[name].items()] for name in folders},
    }
    whole = json.dumps(index, separators=(",", ":")).encode() + b"\n" + body
    return base64.b64encode(gzip.compress(whole, mtime=0)).decode()
