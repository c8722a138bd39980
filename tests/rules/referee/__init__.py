"""The rules told a second time, slowly and in another shape, to judge `Round` and `Game` by.

It keeps no list of places and no state of the turn. It works everything out from who is joined to
whom, and from a plain log of what each seat did. Of `Rules` it reads only the house rules' values.
"""

from tests.rules.referee.game import Umpire
from tests.rules.referee.round import Referee

__all__ = ["Referee", "Umpire"]
