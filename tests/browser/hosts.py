"""Which tests run against which host: the server, and the app that has none.

Every test that visits runs against the server. Unless it is about a server, it runs against the
app too, as it stands. Python takes seconds to start in a browser, so by default only a cut through
every file does that, and with `--hosts=all` all do.
"""

import inspect
from collections import Counter

ONE_IN = 6

# A test that names one of these has friends, a server of its own, or a network to tamper with.
_OF_A_SERVER = {
    "FRIEND",
    "Device",
    "RunningServer",
    "command",
    "home_url",
    "route",
    "route_web_socket",
    "serve",
    "server",
    "set_offline",
}


def chosen(items, asked):
    """The tests to run, of those that were collected for both hosts."""
    applying = Counter()
    for item in items:
        host = _parameters(item).get("host")
        if host == "app" and asked != "server" and _applies_to_app(item):
            if asked != "usual" or applying[item.path] % ONE_IN == 0:
                yield item
            applying[item.path] += 1
        elif host != "app" and asked != "app":
            yield item


def _parameters(item):
    return item.callspec.params if hasattr(item, "callspec") else {}


def _applies_to_app(item):
    functions = [item.function, *filter(inspect.isfunction, _parameters(item).values())]
    names = {name for function in functions for name in function.__code__.co_names}
    is_about_a_server = not _OF_A_SERVER.isdisjoint({*names, *item.fixturenames})
    return not (is_about_a_server or item.get_closest_marker("needs_server"))
