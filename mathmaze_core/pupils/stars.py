"""Joins the stars that a child has won in different places."""

from __future__ import annotations


def best_stars(one: bytes, other: bytes) -> bytes:
    """Each stage's better result, of two journeys in the bytes of `Progress`."""
    best = bytearray(max(len(one), len(other)))
    for at in range(len(best)):
        mine, theirs = sum(one[at : at + 1]), sum(other[at : at + 1])
        for weight in b"\1\5\31":
            best[at] += max(mine // weight % 5, theirs // weight % 5) * weight
    return bytes(best).rstrip(b"\0")
