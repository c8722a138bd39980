"""The compiled engine: playouts, deal sampling, search and the solver.

Importing this package is cheap. NumPy and Numba load only when a kernel is asked for.
"""

from doublesix.engine.kernels import kernel_for, supports
from doublesix.engine.startup import ready, use_webassembly, warm_up

__all__ = ["kernel_for", "ready", "supports", "use_webassembly", "warm_up"]
