"""A set of numbers is an int, in which bit n stands for the number n."""

from __future__ import annotations


def members(numbers: int) -> list[int]:
    """The numbers in a set, smallest first."""
    found = []
    base = 0
    while numbers:
        # Taking 15 bits at a time spares level 5 a big int for every number.
        part = numbers & 0x7FFF
        number = base
        while part:
            if part & 1:
                found.append(number)
            part >>= 1
            number += 1
        numbers >>= 15
        base += 15
    return found
