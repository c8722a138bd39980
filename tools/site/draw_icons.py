"""Draw the app's icons from the logo, after it has changed: python -m tools.site.draw_icons"""

from playwright.sync_api import sync_playwright

from tools.prepare import find_browser
from tools.site.offline import ICONS
from tools.site.page import WEB

_FELT = "#1f7059"
# The system cuts these to a shape of its own. Android may keep only a circle of 80%.
_TILE_SCALES = {"apple-180": 0.86, "maskable-512": 0.74}
_NAMES = ("any-192", "any-512", *_TILE_SCALES)


def main() -> None:
    logo = (WEB / "art" / "logo.svg").read_text("utf-8")
    # A gradient would make each file several times as large.
    logo = logo.replace("url(#felt)", _FELT)
    with sync_playwright() as playwright:
        tab = playwright.chromium.launch(executable_path=find_browser()).new_page()
        for name in _NAMES:
            size = int(name.rpartition("-")[2])
            tab.set_viewport_size({"width": size, "height": size})
            tab.set_content(f'<body style="margin: 0; line-height: 0">{_shaped(logo, name)}')
            tab.screenshot(path=ICONS / f"{name}.png", omit_background=True)


def _shaped(logo: str, name: str) -> str:
    if name not in _TILE_SCALES:
        return logo
    return logo.replace(' rx="22"', "").replace("scale(.94)", f"scale({_TILE_SCALES[name]})")


if __name__ == "__main__":
    main()
