"""The short set for WebKit and Firefox. Playwright drives only its own builds of them."""

from tests.browser.other.firefox import Firefox
from tests.browser.other.webkit import WebKit

ENGINES = {"firefox": Firefox, "webkit": WebKit}
