"""A file host on a poor line."""

import threading
from pathlib import Path

from tests.server.running import PATIENCE
from tests.site.sites import WithServersPaths
from tools.site.host import FileHost


class _Handler(WithServersPaths):
    def send_file(self):
        prelude = self.server.preludes.get(Path(self.path).name)
        if prelude is None:
            return super().send_file()
        return self.send_text(prelude + Path(self.translate_path(self.path)).read_text("utf-8"))

    def copyfile(self, source, target):
        name, content = Path(self.path).name, source.read()
        half = len(content) // 2
        target.write(content[:half])
        if name in self.server.held:
            self.server.released.wait(PATIENCE)
        if name in self.server.garbled:
            target.write(bytes(len(content) - half))
        elif name not in self.server.cut:
            target.write(content[half:])

    def end_headers(self):
        # Or the browser would keep a garbled file for good.
        if Path(self.path).name in self.server.garbled:
            self.send_header("Cache-Control", "no-store")
        super().end_headers()


class Line(FileHost):
    """Files are named in `held`, `cut` or `garbled`, and meet that fate half-way.

    `preludes` holds code to put before a script, by the script's name.
    """

    def __init__(self, site):
        self.held, self.cut, self.garbled = set(), set(), set()
        self.preludes = {}
        self.released = threading.Event()
        super().__init__(site, _Handler)

    def stop(self):
        self.released.set()
        super().stop()
