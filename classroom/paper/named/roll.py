"""A class as it is printed: those who are in it, under names that the font has."""

from ...classes.school_class import SchoolClass
from ...files.errors import UserError
from ...report.wording import Wording
from ..drawing.font import composed, lacking
from ..drawing.pen import Pen
from ..printout import Printout, Setup
from ..title import printable


class Roll:
    def __init__(self, klass: SchoolClass, setup: Setup) -> None:
        if not klass.present:
            said = "the class has no pupils; add them with `mathmaze class FILE --names F`"
            raise UserError(said, "no_pupils")
        self.say = Wording(setup.language)
        self.names = {one.number: composed(one.name or "") for one in klass.present}
        self.unprintable = [name for name in self.names.values() if lacking(name)]
        # One name that the font lacks must not cost the class its sheets.
        for number, name in self.names.items():
            if not name or lacking(name):
                self.names[number] = self.say("pupil", number=number)
        title = "".join(sign for sign in composed(klass.title) if not lacking(sign)).strip()
        self.title = printable(setup.title) or " · ".join(filter(None, (self.say("game"), title)))

    def printout(self, pen: Pen) -> Printout:
        return Printout(pen.finish(), pen.pages, self.unprintable)
