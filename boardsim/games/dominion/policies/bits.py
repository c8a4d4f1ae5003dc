"""Sets of places in a list, as the bits of one number."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

MOST_PLACES: Final = 62

# A de Bruijn sequence: shifted by any number of places, its top six bits are different.
_SEQUENCE: Final = 0x03F79D71B4CB0A89


def _top_bits(power_of_two: i64) -> i64:
    return (power_of_two * _SEQUENCE) >> 58 & 63  # the mask drops what a compiled product loses by wrapping


_PLACES: Final = vec[i64](sorted(range(64), key=lambda place: (int(_SEQUENCE) << place) >> 58 & 63))


def lowest_place(bits: i64) -> i64:
    return _PLACES[_top_bits(bits & -bits)]
