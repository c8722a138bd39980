"""WebKitGTK, through its WebDriver, on a screen of its own."""

import contextlib
import os
import shutil
import subprocess
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.by import By
from selenium.webdriver.common.proxy import Proxy
from selenium.webdriver.remote.client_config import ClientConfig
from selenium.webdriver.remote.file_detector import UselessFileDetector
from selenium.webdriver.remote.remote_connection import RemoteConnection

from tests.browser.other.programs import running, wait_for
from tests.server.running import PATIENCE
from tools.prepare import SYSTEM_PYTHON

_WINDOW = Path(__file__).with_name("webkit_window.py")
_SCREEN = "1600x1400x24"
_PAPERS = {"a4": "iso_a4", "letter": "na_letter"}


class WebKit:
    """`folder` receives downloads and all else that the browser writes."""

    def __init__(self, folder):
        self.folder = folder
        with contextlib.ExitStack() as stack:
            screen = stack.enter_context(_screen())
            self._driver = stack.enter_context(_driver(folder, screen))
            self._driver.set_script_timeout(PATIENCE)
            self.close = stack.pop_all().close

    def open(self, url):
        self._driver.get(url)

    def resize(self, width, height):
        self._driver.set_window_size(width, height)

    def run(self, function, *arguments):
        return self._driver.execute_script(f"return ({function})(...arguments)", *arguments)

    def click(self, x, y):
        actions = ActionBuilder(self._driver, duration=0)
        actions.pointer_action.move_to_location(x, y).click()
        actions.perform()

    def choose_file(self, selector, path):
        self._driver.find_element(By.CSS_SELECTOR, selector).send_keys(str(path))

    def screenshot(self):
        """From the window, since WebDriver's own command can hang on a large picture."""
        return self._file_from_window("screenshot", "")

    def printed(self, paper):
        """The page as a PDF, from a printer that has this paper."""
        return self._file_from_window("print", _PAPERS[paper])

    def _file_from_window(self, name, word):
        file = self.folder / name
        file.unlink(missing_ok=True)
        self.run("(name, word) => void webkit.messageHandlers[name].postMessage(word)", name, word)
        wait_for(file.exists, f"the window's {name}")
        return file.read_bytes()


@contextlib.contextmanager
def _screen():
    """Xvfb finds a free display, and prints its number once it is ready."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", _SCREEN, "-nolisten", "tcp"]
    with running(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as xvfb:
        yield f":{int(xvfb.stdout.readline())}"


@contextlib.contextmanager
def _driver(folder, screen):
    options = webdriver.WebKitGTKOptions()
    options.set_capability("browserName", "doublesix")
    options.binary_location = SYSTEM_PYTHON
    for word in ("-I", _WINDOW, folder):
        options.add_argument(str(word))
    environment = {
        "PATH": os.environ["PATH"],
        "HOME": str(folder),
        "DISPLAY": screen,
        "GTK_PRINT_BACKENDS": "file",
        "NO_AT_BRIDGE": "1",
    }
    service = webdriver.WebKitGTKService(
        shutil.which("WebKitWebDriver"), env=environment, log_output=str(folder / "webkit.log")
    )
    service.start()
    try:
        direct = ClientConfig(
            service.service_url, proxy=Proxy({"proxyType": "direct"}), timeout=2 * PATIENCE
        )
        with webdriver.Remote(RemoteConnection(client_config=direct), options=options) as driver:
            driver.file_detector = UselessFileDetector()  # Files need no upload to this computer.
            yield driver
    finally:
        service.stop()
