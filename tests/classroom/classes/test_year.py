"""Two classes through a year of newcomers, leavers, shared handhelds and readings in any order."""

import itertools
import random
from collections import Counter

import pytest

from classroom.classes import class_file
from classroom.classes.enrolling import enrol
from classroom.classes.handing import handout
from classroom.classes.school_class import SchoolClass
from mathmaze_core.journey.progress import Progress
from mathmaze_core.saves.sections import JOURNEY, SET_BACK

from ..devices import Device, a_game, counts_of, paste

WEEKS = 36


class School:
    def __init__(self, luck, size):
        self.luck = luck
        self.names = (f"Child {number}" for number in itertools.count())
        self.classes = {title: SchoolClass(title, luck.randbytes(4)) for title in ("2a", "2b")}
        self.lists = {title: list(itertools.islice(self.names, size)) for title in self.classes}
        self.devices = [Device(), Device(), Device(), Device(browser=True)]
        self.knows = {}  # by device and class: each child's number, as it was handed
        self.given = Counter()  # by name, level and whether it was right
        self.stars = {}  # by name and stage
        self.unread = []
        for title in self.classes:
            self.hand_in_list(title)
        for device in self.devices:
            self.deploy(device)

    def hand_in_list(self, title):
        self.luck.shuffle(self.lists[title])
        klass = self.classes[title]
        before = {member.name: member.number for member in klass.present}
        enrol(klass, dict(enumerate(self.lists[title], 1)), False)
        assert sorted(member.name for member in klass.present) == sorted(self.lists[title])
        assert all(before.get(one.name, one.number) == one.number for one in klass.present)
        self.classes[title] = class_file.parse(class_file.packed(klass))

    def come_and_go(self):
        title = self.luck.choice(list(self.classes))
        leavers, newcomers = self.luck.randrange(3), self.luck.randrange(3)
        stay = self.lists[title][leavers:]
        self.lists[title] = [*stay, *itertools.islice(self.names, newcomers)][:40]
        self.hand_in_list(title)

    def deploy(self, device):
        handed = self.luck.sample(list(self.classes.values()), self.luck.choice((1, 2, 2, 2)))
        device.hand(b"".join(map(handout, handed)))
        assert b"Child" not in device.handed
        self.knows[device] = {k.title: {one.name: one.number for one in k.present} for k in handed}

    def lesson(self):
        luck, device = self.luck, self.luck.choice(self.devices)
        title = luck.choice(list(self.knows[device]))
        numbers = self.knows[device][title]
        pair, level = luck.sample(list(numbers), 2), luck.randint(1, 2)
        markbook = device.seat(self.classes[title], *[numbers[name] for name in pair])
        game = a_game(level=level)
        for _ in range(luck.randrange(4)):
            player, right = luck.randrange(2), luck.random() < 0.7
            device.answer(markbook, game, player, right)
            self.given[pair[player], level, right] += 1
        stage, stars, journey = (
            luck.randint(1, 9),
            luck.randint(1, 3),
            Progress(markbook.get(JOURNEY)),
        )
        assert journey.stars(stage) <= self.stars.get((pair[0], stage), 0)
        journey.record(stage, stars)
        markbook.put(JOURNEY, journey.pack())
        device.memory.write()
        self.stars[pair[0], stage] = max(stars, self.stars.get((pair[0], stage), 0))

    def set_back(self):
        """The class files have read what the handheld then loses."""
        device = self.luck.choice(self.devices[:3])
        backup = bytes(device.nvm)
        for _ in range(3):
            self.devices, everyone = [device], self.devices
            self.lesson()
            self.devices = everyone
        self.save_reply(device)
        device.nvm[:] = backup
        type(device.store)(device).keep({SET_BACK: b"\1"})
        device.switch_on()

    def save_reply(self, device):
        self.unread += [(title, device.text()) for title in self.classes] * self.luck.randint(1, 2)

    def read_some(self, share):
        self.luck.shuffle(self.unread)
        for _ in range(round(share * len(self.unread))):
            title, text = self.unread.pop()
            taken = paste(self.classes[title], text)
            assert not (taken.missed or taken.unsure)

    def week(self):
        luck = self.luck
        self.come_and_go()
        for _ in range(8):
            self.lesson()
            luck.choice([self.save_reply, Device.switch_on, id])(luck.choice(self.devices))
        if luck.random() < 0.1:
            self.set_back()
        self.read_some(luck.random())
        device = luck.choice(self.devices)
        if luck.random() < 0.5:
            for klass in self.classes.values():
                device.read_into(klass)
        self.deploy(device)


@pytest.mark.parametrize(("seed", "size"), [(1, 30), (2, 30), (3, 39), (4, 12)])
def test_every_answer_ends_up_with_the_child_who_gave_it_once(seed, size):
    school = School(random.Random(seed), size)
    for _ in range(WEEKS):
        school.week()
    for device in school.devices:
        school.save_reply(device)
    school.read_some(1)
    counted, stars = Counter(), {}
    for klass in school.classes.values():
        assert (max(klass.everyone) > 40) == (size > 12), (
            "only the large classes run out of numbers"
        )
        for member in klass.everyone.values():
            counts = counts_of(klass, member)
            for level in (1, 2):
                answers, right, _ = counts.at_level(level)
                counted[member.name, level, True] = right
                counted[member.name, level, False] = answers - right
            assert counts.answers == counts.at_level(1).answers + counts.at_level(2).answers
            for stage in range(1, 10):
                won = [
                    Progress(entry.journey).stars(stage) for _, _, entry in klass.lessons(member)
                ]
                stars |= {(member.name, stage): max(won)} if any(won) else {}
    assert +counted == school.given
    assert stars == school.stars
    assert not [device.warnings for device in school.devices if device.warnings]
