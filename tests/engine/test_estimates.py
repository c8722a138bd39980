import numpy as np
import pytest

from doublesix.engine.search.estimates import Estimates


def some_deals(random, deals):
    """Weights, and the results of three moves that share most of their luck."""
    luck = random.normal(0, 10, (deals, 1))
    return random.exponential(1, deals), luck + random.normal([0, 1, 3], [1, 1, 2], (deals, 3))


def test_batches_add_up_to_the_weighted_mean():
    weights, results = some_deals(np.random.default_rng(1), 100)
    estimates = Estimates(3)
    estimates.add(weights[:40], results[:40])
    estimates.keep(np.array([2, 0]))
    estimates.add(weights[40:], results[40:, [2, 0]])
    assert estimates.means() == pytest.approx(np.average(results, 0, weights)[[2, 0]])
    assert estimates.deals == pytest.approx(weights.sum() ** 2 / (weights**2).sum())


def test_error_is_how_much_a_difference_varies_from_one_search_to_the_next():
    random = np.random.default_rng(1)
    gaps, errors = [], []
    for _ in range(1000):
        estimates = Estimates(3)
        estimates.add(*some_deals(random, 300))
        gaps.append(estimates.means() - estimates.means()[0])
        errors.append(estimates.errors(0))
    assert np.mean(errors, axis=0) == pytest.approx(np.std(gaps, axis=0), rel=0.08, abs=1e-6)


def test_forecast_decides_until_the_playouts_are_surer_than_it():
    random, forecast = np.random.default_rng(1), np.array([1.0, 0.0, 0.0])
    few, many = Estimates(3), Estimates(3)
    few.add(*some_deals(random, 10))
    many.add(*some_deals(random, 100_000))
    assert few.blended(forecast, error=0.1)[0].argmax() == 0
    assert many.blended(forecast, error=0.1)[0] == pytest.approx([0, 1, 3], abs=0.1)
