import itertools
from pathlib import Path

from mathmaze_core.pupils.life import MOST_PUPILS
from tools.assets.portraits.packing import SIZES, files
from tools.assets.portraits.picture import picture


def test_the_device_files_are_up_to_date():
    assert [path for path, data in files().items() if Path(path).read_bytes() != data] == []


def test_no_two_pictures_are_alike_even_without_their_colours():
    size = SIZES["small"]
    pictures = [picture(pupil, size).tobytes() for pupil in range(MOST_PUPILS + 1)]
    for one, other in itertools.combinations(pictures, 2):
        assert sum(a != b for a, b in zip(one, other, strict=True)) > size * size // 6
