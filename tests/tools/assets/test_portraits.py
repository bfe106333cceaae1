import itertools

from mathmaze_core.pupils.life import MOST_PUPILS
from tools.assets.artwork.packing import ART
from tools.assets.portraits.picture import picture
from tools.assets.portraits.sheets import PORTRAIT, art


def test_the_device_files_are_up_to_date():
    for size in ("small", "large"):
        assert (ART / f"pupils_{size}.bin").read_bytes() == art(size == "large")


def test_no_two_pictures_are_alike_even_without_their_colours():
    size = PORTRAIT[0]
    pictures = [picture(pupil, size).tobytes() for pupil in range(MOST_PUPILS + 1)]
    for one, other in itertools.combinations(pictures, 2):
        assert sum(a != b for a, b in zip(one, other, strict=True)) > size * size // 6
