"""Measures printed sheets, in the PDF that a browser has made of them."""

import numpy as np
import pypdfium2
import pytest

from doublesix.rules import Rules

PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}
"""In millimetres."""
PIXELS_PER_MM = 4

_POINTS_PER_MM = 72 / 25.4
_COLUMNS, _ROWS = 4, 7
# The sizes in print.js, in millimetres. The cut marks are the outermost ink.
_HALF, _MARK = 30, 5
_WIDTH, _HEIGHT = _COLUMNS * _HALF + 2 * _MARK, _ROWS * _HALF + 2 * _MARK
_PICTURES = """() => [...document.querySelectorAll(".cut-outs:has(use)")].map((sheet) =>
    [...sheet.querySelectorAll("use")].map((use) => Number(use.href.baseVal.at(-1))))"""


def assert_whole_and_aligned(pdf, paper, run_in_page):
    """Five pages, with all 28 tiles, and behind each picture as many dots as it stands for."""
    pages = [_ink(page) for page in pypdfium2.PdfDocument(pdf)]
    assert len(pages) == 5
    for page in pages:
        assert np.array(page.shape[::-1]) / PIXELS_PER_MM == pytest.approx(PAPERS[paper], abs=1)
    tiles = []
    for front, back, pictures in zip(pages[:4:2], pages[1::2], run_in_page(_PICTURES), strict=True):
        seen_through = np.fliplr(back)
        left, top, right, bottom = _bounds(front)
        assert (right - left) / (bottom - top) == pytest.approx(_WIDTH / _HEIGHT, abs=0.004)
        assert 0.99 < (right - left) / PIXELS_PER_MM / _WIDTH < 1.08
        assert _bounds(seen_through) == pytest.approx(_bounds(front), abs=PIXELS_PER_MM / 2)
        assert all(_ink_in_halves(front))
        dots = _ink_in_halves(seen_through)
        assert [round(ink / max(dots) * max(pictures)) for ink in dots] == pictures
        tiles += [f"{high}-{low}" for high, low in zip(pictures[::2], pictures[1::2], strict=True)]
    assert sorted(tiles) == sorted(map(str, Rules().tiles))


def _ink(page):
    picture = page.render(scale=PIXELS_PER_MM / _POINTS_PER_MM, grayscale=True).to_numpy()
    return picture.squeeze() < 200


def _bounds(ink):
    rows, columns = np.nonzero(ink)
    return columns.min(), rows.min(), columns.max() + 1, rows.max() + 1


def _ink_in_halves(ink):
    """Row by row, without the lines around and between them."""
    left, top, right, _ = _bounds(ink)
    scale = (right - left) / _WIDTH

    def span(edge, index):
        start = _MARK + index * _HALF
        return slice(
            round(edge + (start + 1.5) * scale), round(edge + (start + _HALF - 1.5) * scale)
        )

    cells = np.ndindex(_ROWS, _COLUMNS)
    return [int(ink[span(top, row), span(left, column)].sum()) for row, column in cells]
