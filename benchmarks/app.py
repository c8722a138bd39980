"""The app in Chromium: its bytes, its start, a move, and its memory.

    python -m benchmarks.app

Bytes are those that a host sends which compresses with gzip. "Installed" is a browser that has had
one visit and is started anew, with the host stopped. Times are by the page's own clock.
"""

import contextlib
import gzip
import os
import signal
import statistics
import tempfile
import threading
import time
from pathlib import Path

import psutil
from playwright.sync_api import sync_playwright

from tests.browser.app.profile import Profile
from tests.browser.app_visitor import AppVisitor
from tests.browser.visitor import ENDLESS, TABLET, launch
from tests.site.sites import WithServersPaths
from tools.site import build
from tools.site.host import SUB_PATH, FileHost

STARTS = 3
MOVES = 50
SLOWDOWN = 4
SLICE_SECONDS = 0.004

# In milliseconds: from a command until its answer is back, and from the tap until that is laid out.
TIME_MOVES = """globalThis.moveTimes = [];
let [tapped, asked] = [0, 0];
addEventListener("click", () => { tapped = performance.now(); }, true);
globalThis.Worker = class extends Worker {
    postMessage(message) {
        if (/"type":"(move|pick)"/.test(message.text)) asked = performance.now();
        super.postMessage(message);
    }
    set onmessage(show) {
        super.onmessage = (event) => {
            const answered = performance.now() - asked;
            show(event);
            if (!asked || event.data.type !== "message") return;
            asked = 0;
            queueMicrotask(() => {
                document.body.getBoundingClientRect();
                moveTimes.push([answered, performance.now() - tapped]);
            });
        };
    }
};"""
# Taps its way from the first screen to a tile, as quickly as the page lets it.
HURRY = """{
    const path = [".door[href$=classic]", ".start .primary", "[data-next].face-down", ".hand-tile"];
    const times = [];
    new MutationObserver(() => {
        const element = document.querySelector(path[times.length] ?? "none");
        if (!element || element.closest("[inert]")) return;
        times.push(performance.now());
        if (times.length === path.length) globalThis.hurried = times;
        else element.click();
    }).observe(document, { childList: true, subtree: true, attributes: true });
}"""
FIRST_FILES = """new MutationObserver(() => {
    if (!document.querySelector(".door")) return;
    globalThis.firstFiles ??= performance.getEntriesByType("resource").map(({ name }) => name);
}).observe(document, { childList: true, subtree: true });"""


def compressed(site, paths):
    files = {site / (path.partition(SUB_PATH)[2] or "index.html") for path in paths}
    return sum(len(gzip.compress(file.read_bytes(), 6)) for file in files if file.is_file())


def report_bytes(browser, host):
    """A first visit, in the language with the longest catalogue."""
    player = AppVisitor(browser, host.url, locale="pl", service_workers="block")
    player.page.add_init_script(FIRST_FILES)
    player.open("/")
    # Pictures and styles may arrive just after the first screen is drawn, and count for it.
    player.page.wait_for_load_state("networkidle")
    art = [path for path in host.asked if "/art/" in path]
    first = [host.url, *player.page.evaluate("firstFiles"), *art]
    player.sit_down("classic").play_until(lambda state: state["can"]["pick"])
    before_deal = [path for path in host.asked if "/python/engine." not in path]
    every = [SUB_PATH + str(file.relative_to(host.site)) for file in host.site.rglob("*")]
    player.context.close()
    print(f"before the first screen  {compressed(host.site, first) / 1e3:6.1f} KB")
    print(f"before the first deal    {compressed(host.site, before_deal) / 1e6:6.2f} MB")
    print(f"in all                   {compressed(host.site, every) / 1e6:6.2f} MB")


def install(profile, url):
    player = AppVisitor(profile, url, TABLET).arrive()
    player.sees("Ready to play offline")
    player.context.close()


def report_play(profile, url):
    player = AppVisitor(profile, url, TABLET, motion=True)
    player.page.add_init_script(TIME_MOVES)
    player.open("/")
    table = {
        "preset": "classic",
        "overrides": {"target": ENDLESS},
        "seats": [{"kind": "person"}, {"kind": "computer", "level": "expert"}],
        "options": {"pace_ms": 400},
    }
    opened = player.call("POST", "/api/tables", table)
    player.page.evaluate("(id) => { location.hash = `/table/${id}`; }", opened["id"])
    player.play_until(lambda _: player.page.evaluate("moveTimes.length") >= MOVES)
    answered, shown = map(statistics.median, zip(*player.page.evaluate("moveTimes"), strict=True))
    print(f"a move, at the median    {answered:6.1f} ms until answered, {shown:.1f} until shown")

    processes = profile.processes()
    pages = [process for process in processes if "--type=renderer" in " ".join(process.cmdline())]
    private = max(process.memory_full_info().uss for process in pages)
    whole = sum(process.memory_full_info().pss for process in processes)
    print(f"memory with expert       {private / 1e6:6.0f} MB; {whole / 1e6:.0f} for all Chromium")
    player.context.close()


@contextlib.contextmanager
def slowed(processes, times):
    """Chromium's own throttling slows only the page's thread, and Python is in a worker.

    So the whole browser is stopped for all but one slice in so many.
    """
    is_done = threading.Event()

    def signal_all(which):
        for process in processes:
            with contextlib.suppress(ProcessLookupError):
                os.kill(process.pid, which)

    def brake():
        while times > 1 and not is_done.wait(SLICE_SECONDS):
            signal_all(signal.SIGSTOP)
            time.sleep(SLICE_SECONDS * (times - 1))
            signal_all(signal.SIGCONT)

    thread = threading.Thread(target=brake)
    thread.start()
    try:
        yield
    finally:
        is_done.set()
        thread.join()


def processor_time(profile):
    return sum(sum(process.cpu_times()[:4]) for process in profile.processes())


def time_start(profile, url, slowdown):
    """Seconds until the first screen and until a tile is picked, and the processor's seconds."""
    player = AppVisitor(profile, url, TABLET)
    player.page.add_init_script(HURRY)
    # The browser finishes its own start, and makes the process that the page will have.
    player.page.wait_for_timeout(2000)
    before = processor_time(profile)
    with slowed(profile.processes(), slowdown):
        player.page.goto(url)
        times = player.page.wait_for_function("() => globalThis.hurried", polling=100).json_value()
    spent = processor_time(profile) - before
    player.context.close()
    return times[0] / 1000, times[-1] / 1000, spent


def report_starts(profile, url):
    for slowdown in (1, SLOWDOWN):
        runs = [time_start(profile, url, slowdown) for _ in range(STARTS)]
        first, picked, spent = map(statistics.median, zip(*runs, strict=True))
        print(f"slowed {slowdown} times: first screen {first:.2f} s, a tile picked {picked:.2f} s")
        print(f"  for {spent:.2f} s of processor time in all of Chromium")


def main():
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        site, browser = Path(folder, "site"), launch(playwright)
        build.build(site)
        profile = Profile(browser, Path(folder, "profile"))
        with FileHost(site, WithServersPaths) as host:
            report_bytes(browser, host)
            install(profile, host.url)
        report_play(profile, host.url)
        report_starts(profile, host.url)
    print(f"load average {psutil.getloadavg()[0]:.1f}")


if __name__ == "__main__":
    main()
