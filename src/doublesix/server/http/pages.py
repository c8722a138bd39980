"""The page's own files: compressed, and checked again by the browser each time they are used."""

import gzip
import hashlib
import re
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from fastapi import Request, Response
from pydantic_core import to_json
from starlette.routing import Route

from doublesix import locales
from doublesix.server.errors import RefusedError

WEB = Path(__file__).parents[2] / "web"
SCREENS = ("/", "/table/{id}", "/join/{code}", "/past", "/past/{id}", "/new/{preset}", "/print")

# Spelled out, because on Windows `mimetypes` reads a registry that often calls scripts text.
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".json": "application/json",
    ".webmanifest": "application/manifest+json",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".ico": "image/x-icon",
    ".woff2": "font/woff2",
}
_PLAIN_PATH = re.compile(r"(?:[\w-]+/)*[\w-]+\.\w+", re.ASCII)


class _File(NamedTuple):
    plain: bytes
    packed: bytes
    tag: str
    media_type: str

    @classmethod
    def of(cls, plain: bytes, suffix: str) -> "_File":
        tag = f'W/"{hashlib.sha256(plain).hexdigest()[:20]}"'
        return cls(plain, gzip.compress(plain, mtime=0), tag, _TYPES[suffix])


def _page(request: Request) -> Response:
    # It goes out with the device's cookie, so no proxy may keep it.
    return _respond(request, _find("index.html"), "private, no-cache")


def _static(request: Request) -> Response:
    return _respond(request, _find(request.path_params["name"]))


def _texts(request: Request) -> Response:
    code = request.path_params["code"]
    if code not in locales.languages():
        raise RefusedError("not-found")
    return _respond(request, _catalogue(code))


ROUTES = [
    Route("/static/{name:path}", _static),
    Route("/locales/{code}.json", _texts),
    *(Route(screen, _page) for screen in SCREENS),
]


def _respond(request: Request, file: _File, caching: str = "no-cache") -> Response:
    headers = {"ETag": file.tag, "Cache-Control": caching, "Vary": "Accept-Encoding"}
    if file.tag in request.headers.get("if-none-match", ""):
        return Response(status_code=304, headers=headers)
    if "gzip" not in request.headers.get("accept-encoding", ""):
        return Response(file.plain, headers=headers, media_type=file.media_type)
    headers["Content-Encoding"] = "gzip"
    return Response(file.packed, headers=headers, media_type=file.media_type)


def _find(name: str) -> _File:
    path = WEB / name
    if not _PLAIN_PATH.fullmatch(name) or path.suffix not in _TYPES:
        raise RefusedError("not-found")
    try:
        return _read(path, path.stat().st_mtime_ns)
    except OSError:
        raise RefusedError("not-found") from None


@lru_cache(maxsize=256)
def _read(path: Path, modified: int) -> _File:
    """`modified` is part of the cache's key, so that an edit shows without a restart."""
    return _File.of(path.read_bytes(), path.suffix)


@cache
def _catalogue(code: str) -> _File:
    return _File.of(to_json(dict(locales.catalogue(code))), ".json")
