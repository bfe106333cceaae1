"""The maze of the day."""

from .player import Fingers, answer_by_keys, solution


def at_noon(day):
    return f"""
      const Real = Date;
      Date = class extends Real {{
        constructor(...given) {{ super(...(given.length ? given : ["2027-03-{day}T12:00"])); }}
      }};"""


def todays(tab):
    Fingers(tab).touch("daily")
    tab.close_dialog("#play-daily")
    state = tab.until("search")
    return state["grid"], state["target"], state["card"]


def test_it_is_the_same_for_everyone_and_a_missed_day_takes_nothing_away(open_tab):
    tab = open_tab("start=race&code=7", before=at_noon(10))
    answer_by_keys(tab, 2)
    tab.go("")
    maze = todays(tab)
    assert maze == todays(open_tab("class_size=9&version=any", device={}, before=at_noon(10)))
    Fingers(tab).answer(solution(tab.state()))
    tab.wait(8000)
    assert tab.page.inner_text("#day-count") == "Days solved: 1"

    later = open_tab(before=at_noon(13))
    assert todays(later) != maze
    Fingers(later).answer(solution(later.state()))
    later.wait(8000)
    assert later.page.locator("#days [role=img]").all_inner_texts() == ["10", "13"]
    later.close_dialog("#calendar .cross")
    Fingers(later).touch("go_on")
    assert later.until("search")["scores"] == [0, 1], "the saved game is as it was"
