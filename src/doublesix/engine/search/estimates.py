"""Weighted means of playouts, and how far apart two of them surely are."""

import numpy as np

from doublesix.engine.native.structs import Array


class Estimates:
    """Running means for several moves that are all tried on the same deals."""

    def __init__(self, moves: int) -> None:
        self._weight = 0.0
        self._sums = np.zeros(moves)
        # These three weigh each deal twice, as the variance of a weighted mean does.
        self._weight_squared = 0.0
        self._sums_squared = np.zeros(moves)
        self._products = np.zeros((moves, moves))

    def add(self, weights: Array, results: Array) -> None:
        """Count more deals: a weight for each, and a row with each move's result."""
        # `einsum` stays on this thread, where a matrix product might start others.
        weighted = weights[:, None] * results
        self._weight += weights.sum()
        self._sums += weighted.sum(axis=0)
        self._weight_squared += (weights * weights).sum()
        self._sums_squared += np.einsum("d,dm->m", weights, weighted)
        self._products += np.einsum("dm,dn->mn", weighted, weighted)

    def keep(self, moves: Array) -> None:
        """Forget all but these moves."""
        self._sums = self._sums[moves]
        self._sums_squared = self._sums_squared[moves]
        self._products = self._products[np.ix_(moves, moves)]

    @property
    def deals(self) -> float:
        """How many deals of equal weight would be worth as much as those counted."""
        return self._weight**2 / self._weight_squared if self._weight_squared else 0.0

    def means(self) -> Array:
        """Return each move's mean result."""
        return self._sums / self._weight

    def errors(self, move: int) -> Array:
        """Return the standard error of each move's difference from this one."""
        means, products = self.means(), self._products
        gaps = means - means[move]
        squares = products.diagonal() - 2 * products[move] + products[move, move]
        sums = self._sums_squared - self._sums_squared[move]
        spread = squares - 2 * gaps * sums + gaps**2 * self._weight_squared
        errors: Array = np.sqrt(np.maximum(spread, 0)) / self._weight
        return errors

    def blended(self, forecast: Array, error: float) -> tuple[Array, Array]:
        """Return each move's lead over the forecast's favourite, and the error of that lead.

        The playouts and a forecast that is usually off by `error` each count as far as it is sure.
        """
        favourite = int(forecast.argmax())
        means, errors = self.means(), self.errors(favourite)
        trust = error**2 / (error**2 + errors**2)
        leads = trust * (means - means[favourite]) + (1 - trust) * (forecast - forecast[favourite])
        return leads, errors * np.sqrt(trust)
