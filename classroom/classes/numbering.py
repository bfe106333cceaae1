"""Gives newcomers their ids. A number is used again only when the class has run out."""

from mathmaze_core.pupils.ids import LAST_ID
from mathmaze_core.pupils.life import MOST_PUPILS

from ..files.errors import UserError
from .school_class import Member, SchoolClass


def free_ids(klass: SchoolClass, gone: list[Member], count: int) -> list[int]:
    """Numbers that nobody has had come first, and last those of the pupils who leave just now."""
    unused = [number for number in range(1, MOST_PUPILS + 1) if number not in klass.everyone]
    again = sorted(gone, key=lambda member: (not member.left, member.id))
    if count > len(unused) + len(again):
        raise _too_many()
    return unused[:count] + [_after(member) for member in again[: max(0, count - len(unused))]]


def ids_as_listed(
    klass: SchoolClass, known: dict[int, Member], new: dict[int, str]
) -> dict[int, int]:
    """For a list whose keys are its own numbers. They must agree with the class's."""
    holders = {member.number: member for member in klass.pupils}
    for number, member in known.items():
        if number != member.number:
            raise _moved(f"gives {member.name} the number {number}", member)
    if not all(1 <= number <= MOST_PUPILS for number in new):
        raise _too_many()
    ids, run_out = {}, len(holders.keys() | new.keys()) == MOST_PUPILS
    for number, name in new.items():
        holder = holders.get(number)
        if not holder or not holder.name:
            ids[number] = holder.id if holder else number
        # Not the number of one who is still here, since this may be their name's new spelling.
        elif run_out and holder.left:
            ids[number] = _after(holder)
        else:
            raise _moved(f"gives the number {number} to {name}", holder)
    return ids


def _after(leaver: Member) -> int:
    if leaver.id + MOST_PUPILS > LAST_ID:
        raise UserError("this class has had too many pupils; start a new one", "class_worn_out")
    return leaver.id + MOST_PUPILS


def _too_many() -> UserError:
    return UserError(f"a class has at most {MOST_PUPILS} pupils", "class_full", (MOST_PUPILS,))


def _moved(what: str, member: Member) -> UserError:
    return UserError(
        f"the list {what}, but {member.name} has {member.number} for good, so nothing is changed; "
        "add --number-column 0 to match it by name alone, or correct a name with "
        "`mathmaze class --rename`",
        "number_moved",
        (member.name, member.number),
    )
