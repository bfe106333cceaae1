from hypothesis import given
from hypothesis import strategies as st

from mathmaze_core.journey.bookmark import Bookmark


def test_the_saved_form_stays_and_holds_the_two_latest_stages():
    bookmark = Bookmark(b"")
    assert (bookmark.pack(), bookmark.latest()) == (b"", 0)
    bookmark.seen = 5
    for stage, standing in ((1, 2), (7, 3), (9, 6), (7, 71)):
        bookmark.place(stage, standing)
    assert bookmark.pack() == bytes([5, 7, 71, 9, 6])
    bookmark = Bookmark(bookmark.pack())
    assert bookmark.latest() == 7
    bookmark.place(7, 0)
    assert (bookmark.seen, bookmark.latest()) == (5, 0)
    assert [bookmark.standing(stage) for stage in (1, 7, 9)] == [0, 0, 6]
    bookmark.place(9, 0)
    assert bookmark.pack() == bytes([5])


@given(st.binary(max_size=9))
def test_any_bytes_are_a_bookmark(packed):
    bookmark = Bookmark(packed)
    bookmark.place(3, 7)
    assert Bookmark(bookmark.pack()).standing(3) == 7


def test_finishing_a_third_stage_costs_the_two_left_halfway_nothing():
    bookmark = Bookmark(bytes([0, 7, 3, 9, 6]))
    bookmark.place(2, 0)
    assert (bookmark.standing(7), bookmark.standing(9)) == (3, 6)
    bookmark.place(2, 1)
    assert len(bookmark.pack()) == 5
