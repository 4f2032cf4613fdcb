import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from playdate_stubs.toolbox.entries import FIRST_CHAIN, LARGEST_NUMBER, decode, encode

words = st.text("abcdefghijklmnopqrstuvwxyz", min_size=1, max_size=24).map(str.encode)
numbers = st.lists(st.integers(0, LARGEST_NUMBER), max_size=12)
seeded = settings(derandomize=True, deadline=None, database=None)


def test_the_checksum_is_fnv_1a_less_its_two_lowest_bits():
    fnv = 0x811C9DC5
    for unit in [*b"pick", 17, 5240]:
        fnv = (fnv ^ unit) * 0x01000193 % 2**32
    assert encode(b"pick", [17, 5240], FIRST_CHAIN) == (b"pick 17 5240 %d\n" % (fnv >> 2), fnv >> 2)


@seeded
@given(words, numbers)
def test_what_is_encoded_is_decoded(word, values):
    line, checksum = encode(word, values, 99)
    entry = decode(b"xx" + line + b"rest", 2, 99)
    assert (entry.word, entry.numbers, entry.checksum, entry.end) == (word, values, checksum, 2 + len(line))


def test_no_change_to_one_byte_and_no_cut_goes_unnoticed():
    line, _ = encode(b"pick", [17, 0, 5240], FIRST_CHAIN)
    for at in range(len(line)):
        assert decode(line[:at], 0, FIRST_CHAIN) is None
        for byte in set(range(256)) - {line[at]}:
            assert decode(line[:at] + bytes([byte]) + line[at + 1 :], 0, FIRST_CHAIN) is None


def test_a_line_is_only_valid_after_its_own_predecessor():
    line, _ = encode(b"pick", [1, 2], 1234)
    assert decode(line, 0, 1235) is None


@seeded
@given(st.binary(max_size=60) | st.text("pick 0123456789\n\r-", max_size=60).map(str.encode))
def test_noise_is_no_entry(noise):
    assert decode(noise, 0, FIRST_CHAIN) is None


@pytest.mark.parametrize(
    ("word", "values"),
    [(b"", []), (b"Pick", []), (b"a b", []), (b"a", [-1]), (b"a", [LARGEST_NUMBER + 1]), (b"a", [10] * 400)],
)
def test_what_could_not_be_read_back_is_refused(word, values):
    with pytest.raises(ValueError, match="a log"):
        encode(word, values, FIRST_CHAIN)
