"""What the RP2040's boot ROM does with a UF2 file that is dragged onto its drive."""

import struct

FLASH_START = 0x10000000
_MAGIC = (0x0A324655, 0x9E5D5157, 0x0AB16F30)
_HAS_FAMILY, _RP2040 = 0x2000, 0xE48BFF56
_PAGE, _SECTOR = 256, 4096


def drag(uf2: bytes, flash: bytearray) -> bool:
    """Programs `flash`. Says whether every block came, after which the ROM starts the firmware.

    It erases a sector once for each run of 16 block numbers, whatever their addresses, and
    programming can only clear bits.
    """
    written, erased, total = set(), set(), None
    for at in range(0, len(uf2) - 511, 512):
        *magic, flags, address, size, number, total, family, data, end = struct.unpack_from(
            "<8I256s220xI", uf2, at
        )
        ours = (*magic, end, flags, family, size) == (*_MAGIC, _HAS_FAMILY, _RP2040, _PAGE)
        if not ours or address % _PAGE or number >= total or number in written:
            continue
        start = address - FLASH_START
        if number // 16 not in erased:
            erased.add(number // 16)
            sector = start - start % _SECTOR
            flash[sector : sector + _SECTOR] = b"\xff" * _SECTOR
        bits = int.from_bytes(flash[start : start + _PAGE]) & int.from_bytes(data)
        flash[start : start + _PAGE] = bits.to_bytes(_PAGE)
        written.add(number)
    return len(written) == total
