"""What a teacher does with the text that a page gives her."""

from classroom.records.reply import read_replies
from classroom.records.taking import take
from tests.classroom.devices import DAY, counts_of


def answers_read(klass, text):
    """Each pupil's answers by number, once the class has taken the text in."""
    found = read_replies(text)
    assert found.replies and not found.faults
    take(klass, found.replies, DAY)
    answers = {member.number: counts_of(klass, member).answers for member in klass.pupils}
    return {number: count for number, count in answers.items() if count}
