from collections import Counter

from classroom.classes import class_file, league
from classroom.classes.handing import handout

from ..devices import Device, a_class, a_game


def race(device, klass, winner, loser, mode="race"):
    markbook, game = device.seat(klass, loser, winner), a_game(mode, win=2)
    for player in (1, 0, 1):
        device.answer(markbook, game, player)


def standings(klass):
    return [(one.member.number, one.played, one.won, one.place) for one in league.table(klass)]


def test_fixtures_are_filled_from_the_races_read_since_their_draw_each_once():
    klass = a_class("2b", 6)
    device = Device(handout(klass))
    race(device, klass, 1, 2)
    device.read_into(klass)
    league.add_round(klass, [(1, 2), (3, 4), (5, 6)])
    league.add_round(klass, [(1, 2), (3, 4)])
    league.set_winner(klass, klass.league.rounds[0][1], 3)
    for winner, loser in ((2, 1), (4, 3), (1, 5)):
        race(device, klass, winner, loser)
    race(device, klass, 5, 6, "together")
    for filled in (1, 0):
        device.read_into(klass)
        assert league.fill(klass) == filled
        klass = class_file.parse(class_file.packed(klass))
    assert [[one.winner for one in games] for games in klass.league.rounds] == [[2, 3, 0], [0, 0]]
    assert standings(klass)[:4] == [(2, 1, 1, 1), (3, 1, 1, 1), (1, 1, 0, 3), (4, 1, 0, 3)]


def test_a_handheld_keeps_its_latest_races():
    klass = a_class("2b", 2)
    device = Device(handout(klass))
    for count in (15, 15):
        for _ in range(count):
            race(device, klass, 1, 2)
        device.read_into(klass)
    assert [one.place for visit in klass.visits for one in visit.races] == list(range(1, 31))


def test_a_draw_pairs_near_neighbours_who_have_not_met_and_byes_go_round():
    klass, line = a_class("2b", 25), list(range(1, 26))
    for _ in range(4):
        league.add_round(klass, league.draw(klass, line))
    pairs = [(one.one, one.other) for games in klass.league.rounds for one in games]
    assert len(pairs) == 48 and len(set(pairs)) >= 44
    assert max(other - one for one, other in pairs) <= 6
    assert min(Counter(number for pair in pairs for number in pair).values()) == 3
