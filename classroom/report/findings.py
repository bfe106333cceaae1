"""All that the report has to say about a class, in no language yet."""

from datetime import date

from ..classes.school_class import SchoolClass
from ..records.counts import Counts
from .groups import groups_of
from .levels import advice_for
from .needs import TOPICS, Need, needs_of
from .pairs import matches
from .pupils import Pupil, pupil_of, pupils_of
from .whole_class import shared_needs

# None stands for the whole class.
Group = list[tuple[Pupil | None, Need]]


class Findings:
    """Every list of pupils is in the register's order, and only `leavers` has any who left."""

    def __init__(self, klass: SchoolClass) -> None:
        self.title = klass.title
        self.pupils = pupils_of(klass)
        self.leavers = [pupil_of(klass, member) for member in klass.pupils if member.left]
        self.players = [pupil for pupil in self.pupils if pupil.played]
        self.days: list[date] = sorted({day for pupil in self.players for day in pupil.days})
        self.total = Counts.sum(pupil.total for pupil in self.players)
        self.needs = needs_of(self.pupils)
        self.advice = advice_for(self.pupils)
        self.matches = matches(self.pupils, self.advice)
        matched = {pupil.number for match in self.matches for pupil, _ in match.goals}
        self.unmatched = [pupil for pupil in self.pupils if pupil.number not in matched]
        self.level_groups = groups_of({number: one.level for number, one in self.advice.items()})
        self.untroubled = [pupil for pupil in self.pupils if self.needs.get(pupil.number) == []]
        self.too_early = [pupil for pupil in self.players if pupil.number not in self.needs]
        self.yet_to_play = [pupil for pupil in self.pupils if not pupil.played]
        self.groups = self._groups()

    def topics_of(self, pupil: Pupil) -> list[str]:
        return [need.topic for need in self.needs.get(pupil.number, [])]

    def _groups(self) -> dict[str, Group]:
        """Who shares each need: what the whole class needs comes first, and then larger groups."""
        named: Group = [(None, need) for need in shared_needs(self.pupils)]
        named += [(one, need) for one in self.pupils for need in self.needs.get(one.number, [])]
        groups = {topic: [pair for pair in named if pair[1].topic == topic] for topic in TOPICS}
        topics = [topic for topic in TOPICS if groups[topic]]
        topics.sort(key=lambda topic: (groups[topic][0][0] is not None, -len(groups[topic])))
        return {topic: groups[topic] for topic in topics}
