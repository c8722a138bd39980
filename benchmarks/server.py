"""How soon the page answers, how much it weighs, and how soon a move is acknowledged.

Run from the top of the checkout: python -m benchmarks.server [--beside PYTHON]
"""

import argparse
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
import urllib.request
from collections import defaultdict
from urllib.parse import urljoin

import psutil
from playwright.sync_api import sync_playwright

from benchmarks.load import add_beside
from tests.server.client import Device, obvious_move
from tests.server.running import RunningServer


def seconds_to_first_page(python: str, data: str) -> tuple[float, float]:
    """From starting the command until it has served the page: clock and CPU."""
    words = [python, "-m", "doublesix", "--no-browser", "--port", "0", "--data", data]
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    began = time.perf_counter()
    with subprocess.Popen(words, stdout=subprocess.PIPE, text=True) as process:
        try:
            owner_link = process.stdout.readline().split()[-1]
            opener.open(urljoin(owner_link, "/")).read()
            return time.perf_counter() - began, sum(psutil.Process(process.pid).cpu_times()[:2])
        finally:
            process.kill()


def report_start(runs: int, pythons: list[str]) -> None:
    for python in pythons:
        with tempfile.TemporaryDirectory() as data:
            seconds_to_first_page(python, data)  # This start compiles it.
    times = defaultdict(list)
    for python in pythons * runs:
        with tempfile.TemporaryDirectory() as data:
            for name in ("new data folder", "later start"):
                times[python, name].append(seconds_to_first_page(python, data))
    for (python, name), samples in times.items():
        clock, cpu = map(statistics.median, zip(*samples, strict=True))
        print(f"first page, {name}: {clock:.2f} s, {cpu:.2f} s of CPU ({runs} runs of {python})")


def report_weight(server: RunningServer) -> None:
    """What Chromium fetches for the first screen with an empty cache, and for a table."""
    device = Device(server.url)
    sizes = "performance.getEntries().flatMap((entry) => entry.encodedBodySize ?? [])"
    screens = {"first screen": "/", "table": f"/table/{device.create('classic')}"}
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for name, path in screens.items():
            context = browser.new_context()
            context.add_cookies([{"name": "doublesix", "value": device.token, "url": server.url}])
            page = context.new_page()
            page.goto(server.url + path, wait_until="networkidle")
            files = page.evaluate(sizes)
            print(f"first load, {name}: {sum(files) / 1000:.0f} KB in {len(files)} files")
        browser.close()


def report_moves(server: RunningServer, moves: int) -> None:
    """From sending a move in `classic` until the state that holds it is back."""
    device, times = Device(server.url), []
    while len(times) < moves:
        page = device.sit_down("classic")
        while page.state["stage"] != "game-over" and len(times) < moves:
            is_move = obvious_move(page.state) is not None
            began = time.perf_counter()
            page.act()
            if is_move:
                times.append(1000 * (time.perf_counter() - began))
        page.close()
    median, slow = statistics.median(times), statistics.quantiles(times, n=100)[-1]
    print(f"move acknowledged: median {median:.1f} ms, 99% within {slow:.1f} ms ({moves} moves)")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--starts", type=int, default=5)
    parser.add_argument("--moves", type=int, default=1000)
    add_beside(parser)
    options = parser.parse_args()
    print(f"{os.cpu_count()} cores, load average {psutil.getloadavg()[0]:.1f} before the run")
    with tempfile.TemporaryDirectory() as bytecode:
        # Every checkout starts from compiled bytecode, as an installed one does.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ["PYTHONPYCACHEPREFIX"] = bytecode
        report_start(options.starts, list(filter(None, (sys.executable, options.beside))))
        del os.environ["PYTHONPYCACHEPREFIX"]
    with RunningServer() as server:
        report_moves(server, options.moves)
        report_weight(server)


if __name__ == "__main__":
    main()
