"""`Services`: all that the routes and pages of one worker share."""

from random import SystemRandom

from doublesix import bots
from doublesix.device.browser import Browser
from doublesix.device.store import Store
from doublesix.device.thinking import Thinker
from doublesix.tables.context import Chance, Context


class Services:
    def __init__(self, browser: Browser) -> None:
        self.browser = browser
        self.store = Store(browser)
        self.thinker = Thinker(browser)
        self.context = Context(Chance(SystemRandom()), bots.LEVELS, bots.levels)
