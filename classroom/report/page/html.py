"""Fills in the page's templates. Jinja escapes every value, so a name stays text."""

from base64 import b64encode
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from ...classes.portraits.png import portrait
from ...classes.school_class import SchoolClass
from ...records.counts import TABLES, Counts
from ..findings import Findings
from ..needs import ENOUGH_ANSWERS
from ..usual import ENOUGH_TRIES
from ..wording import Wording
from . import chart

# The least share of successes for each shade of the heat map, from the lightest.
SHADES = (0.85, 0.7, 0.55, 0.4, 0)
_TEMPLATES = Environment(
    loader=FileSystemLoader(Path(__file__).parent),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    optimized=False,  # for a few renderings, that costs more than it saves
)


def page(klass: SchoolClass, language: str) -> bytes:
    found, say = Findings(klass), Wording(language)
    recent = Counts.sum(pupil.recent for pupil in found.players)
    text = _TEMPLATES.get_template("report.html").render(
        found=found,
        say=say,
        chart=chart,
        axis=chart.spans(found.days),
        pictures={one.number: b64encode(portrait(one.number)).decode() for one in found.pupils},
        recent=recent,
        kinds=recent.kinds(),
        tables=TABLES,
        shades=SHADES,
        shade=_shade,
        enough_answers=ENOUGH_ANSWERS,
        enough_tries=ENOUGH_TRIES,
    )
    return text.encode()


def _shade(successes: int, tries: int) -> int:
    share = round(100 * successes / tries) / 100
    return next(place for place, least in enumerate(SHADES) if share >= least)
