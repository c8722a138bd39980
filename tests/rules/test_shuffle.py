"""The vectors were worked out with the page's JavaScript and with `sha256sum`."""

from collections import Counter
from itertools import permutations

import pytest

from doublesix import DealError
from doublesix.rules import Shuffle, full_set
from doublesix.rules.dealing import shuffle
from tests.support import tiles

ZEROS = Shuffle("0" * 64, (None, None))
MIXED = Shuffle("0123456789abcdef" * 4, ("f" * 32, None, "0123456789abcdef" * 2))


def test_the_commitment_is_the_hash_of_the_secrets_text():
    assert ZEROS.commitment == "60e05bd1b195af2f94112fa7197a5c88289058840ce7c6df9693756bc6250f55"


def test_a_seeded_secret_is_the_hash_of_the_seed_and_the_deals_number():
    secret = "2356a895ca3454c3d315cf07394e902bf9a31fde67472cb5500609de3c1e4095"
    assert shuffle.seeded_secret(1, 0) == secret


def test_the_order_with_no_contribution():
    assert list(ZEROS.order(full_set(6))) == tiles(
        "6-4 4-2 1-0 3-0 5-1 4-0 4-3 6-2 0-0 5-2 2-2 4-1 4-4 5-0 "
        "2-1 3-1 6-0 5-3 6-5 6-1 3-3 5-4 2-0 6-6 6-3 5-5 1-1 3-2"
    )
    assert list(ZEROS.order(full_set(12))[:6]) == tiles("6-1 5-0 8-8 5-1 9-3 4-3")
    assert ZEROS.lot(2) == 0


def test_the_order_with_contributions_and_an_absent_seat():
    assert list(MIXED.order(full_set(6))) == tiles(
        "2-2 3-1 4-1 1-0 6-3 2-0 4-3 4-0 6-1 6-4 2-1 6-6 5-0 4-4 "
        "5-5 4-2 5-1 0-0 5-2 3-2 6-5 5-3 3-3 1-1 6-2 3-0 5-4 6-0"
    )
    assert MIXED.lot(3) == 2


def test_each_contribution_and_its_seat_change_the_order():
    one, two = "1" * 32, "2" * 32
    given = [(None, None), (one, None), (None, one), (one, two), (two, one)]
    assert len({Shuffle(ZEROS.secret, pair).order(full_set(6)) for pair in given}) == len(given)


def test_every_order_is_equally_likely():
    four, expected = full_set(6)[:4], 500
    shuffles = (Shuffle(shuffle.seeded_secret(1, n), ()) for n in range(24 * expected))
    seen = Counter(mixed.order(four) for mixed in shuffles)
    chi_squared = sum((seen[order] - expected) ** 2 / expected for order in permutations(four))
    assert chi_squared < 49.7  # The 99.9th percentile at 23 degrees of freedom.


def test_a_word_that_would_favour_small_results_is_skipped():
    fair = 2**32 - 2**32 % 28
    assert shuffle._below(28, iter([fair, 2**32 - 1, fair - 1])) == 27


@pytest.mark.parametrize(
    ("secret", "contribution"),
    [("0" * 63, None), ("A" * 64, None), (None, None), ("0" * 64, ""), ("0" * 64, "0:" * 16)],
)
def test_secrets_and_contributions_have_one_form(secret, contribution):
    with pytest.raises(DealError, match="lower-case hex"):
        Shuffle(secret, (contribution,))
