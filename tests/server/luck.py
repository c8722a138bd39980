"""Makes a test's server deal and play the same way on every run.

One deal in some hundreds ends at its first move, so tests on unseeded deals would fail at random.
Set DOUBLESIX_TEST_SEED to try them on other deals.
"""

import functools
import itertools
import os

from doublesix import bots
from doublesix.rules import seeded_secret
from doublesix.tables.context import Chance

SEED = int(os.environ.get("DOUBLESIX_TEST_SEED", "1"))
SAME_LUCK = "from tests.server import luck; luck.fix()\n"
"""A prelude for a server in a process of its own."""

_create = bots.create


def fix(set_attribute=setattr, seed=SEED):
    secrets = (seeded_secret(seed, index) for index in itertools.count())
    set_attribute(Chance, "secret", lambda _: next(secrets))
    set_attribute(bots, "create", functools.partial(_create, seed=seed))
