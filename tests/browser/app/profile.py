"""A Chromium whose profile outlives it."""

import contextlib

import psutil
from playwright.sync_api import Error

from tests.browser.visitor import LAUNCH_OPTIONS


class Profile:
    """A Visitor takes it in place of a browser. Each new one starts the browser again."""

    def __init__(self, browser, folder):
        self._chromium, self._folder = browser.browser_type, folder

    def new_context(self, **options):
        launch = self._chromium.launch_persistent_context
        self._context = launch(self._folder, **LAUNCH_OPTIONS, **options)
        return self._context

    def processes(self):
        """The browser's main process first."""
        for process in psutil.Process().children(recursive=True):
            with contextlib.suppress(psutil.NoSuchProcess):
                if f"--user-data-dir={self._folder}" in " ".join(process.cmdline()):
                    return [process, *process.children(recursive=True)]
        raise LookupError("the browser is not running")

    def kill(self):
        """It gets no chance to save anything."""
        for process in self.processes():
            with contextlib.suppress(psutil.NoSuchProcess):
                process.kill()
        with contextlib.suppress(Error):
            self._context.close()
