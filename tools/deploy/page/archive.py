"""Packs folders of files for the page. page/archive.js unpacks them."""

import base64
import gzip
import json

Folder = dict[str, bytes]


def pack(*volumes: dict[str, Folder]) -> list[str]:
    """Each is a line of JSON that says where its files lie, then contents; gzipped, in base64.

    A content is stored once, in the first volume that has it. So the game can start from the
    first volume alone.
    """
    found: dict[bytes, tuple[int, int]] = {}
    return [_volume(number, folders, found) for number, folders in enumerate(volumes)]


def _volume(number: int, folders: dict[str, Folder], found: dict[bytes, tuple[int, int]]) -> str:
    body = bytearray()
    places: dict[tuple[str, bytes], int] = {}
    for folder in folders.values():
        for path, data in folder.items():
            places.setdefault((path, data), len(places))
            if data not in found:
                found[data] = number, len(body)
                body += data
    index = {
        "files": [(path, *found[data], len(data)) for path, data in places],
        "folders": {name: [places[file] for file in folders[name].items()] for name in folders},
    }
    whole = json.dumps(index, separators=(",", ":")).encode() + b"\n" + body
    return base64.b64encode(gzip.compress(whole, mtime=0)).decode()
