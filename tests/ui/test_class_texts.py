"""The class's words fit their places, beside the pictures and with the largest counts."""

import pytest
from mathmaze_ui.kit import Kit
from mathmaze_ui.teacher.portrait import GUEST, portrait_size

from mathmaze_core.pupils.answer import SLIPS
from mathmaze_ui.teacher.cards import RegisterCards
from simulator.desktop.desktop import Desktop
from simulator.hosting import handhelds
from tools.cli import flags


@pytest.mark.parametrize("board", ["pybadge", "pico_lcd"])
@pytest.mark.parametrize("language", flags.languages())
def test_every_text_fits(language, board):
    kit = Kit(Desktop(handhelds.named(board), None, None), language)
    word, layout = kit.texts.get, kit.layout
    gap, mark = layout.gap, layout.mark
    before_guest = RegisterCards(kit, 40).box_of(GUEST)[0] - mark - 4 * gap
    beside_picture = layout.width - portrait_size(layout) - 3 * gap
    beside_number = beside_picture - kit.font.measure("40") - 2 * gap
    lines = [
        (word("who"), before_guest),
        (word("guest"), before_guest - 2 * mark - 4 * gap),
        (word("no_answers"), beside_number),
        (word("right_of").format(8888, 8888), beside_number - mark - gap),
        *((word("slip_" + slip.replace("-", "_")) + ": 8888", beside_picture) for slip in SLIPS),
    ]
    assert [words for words, room in lines if kit.font.measure(words) > room] == []
