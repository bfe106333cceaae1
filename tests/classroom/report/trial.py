"""Counts whom the report names in simulated classes."""

from collections import Counter

from classroom.report.findings import Findings
from classroom.report.sample.term import term

# The report's thresholds were chosen on the seeds below 100.
FIRST_UNSEEN_SEED = 1000


def trial(seeds, **how):
    seen = Counter()
    for seed in seeds:
        children, klass = term(seed, **how)
        found = Findings(klass)
        seen["whole class"] += any(group[0][0] is None for group in found.groups.values())
        for pupil in found.pupils:
            weakness, topics = children[pupil.number].weakness, found.topics_of(pupil)
            if weakness:
                seen.update(
                    {"planted": 1, "named": bool(topics), "named for it": weakness in topics}
                )
                seen.update({f"{weakness}: planted": 1, f"{weakness}: found": weakness in topics})
            else:
                seen.update({"others": 1, "others named": bool(topics)})
    return seen
