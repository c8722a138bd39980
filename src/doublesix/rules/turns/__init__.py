"""What the seat to move may do, and who moves next."""

from doublesix.rules.turns.drawing import drawing_of
from doublesix.rules.turns.legal import check_lay, has_stopped, legal_moves, refusal
from doublesix.rules.turns.order import order_of

__all__ = ["check_lay", "drawing_of", "has_stopped", "legal_moves", "order_of", "refusal"]
