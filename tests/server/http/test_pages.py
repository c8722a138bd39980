import os

import pytest

from doublesix.server.http import pages


def test_every_screen_is_the_page_under_a_strict_policy(ann):
    for path in (
        "/",
        "/?lang=fr",
        "/table/a",
        "/join/B",
        "/past",
        "/past/a",
        "/new/fives",
        "/print",
    ):
        response = ann.request("GET", path)
        assert response.content == (pages.WEB / "index.html").read_bytes()
        policy = response.headers["content-security-policy"]
        assert "default-src 'self'" in policy
        assert "frame-ancestors 'none'" in policy
        assert "unsafe" not in policy


def test_files_are_compressed_typed_and_revalidated(ann):
    response = ann.request("GET", "/static/main.js")
    assert response.headers["content-type"].startswith("text/javascript")
    assert int(response.headers["content-length"]) < len(response.content)
    assert response.headers["cache-control"] == "no-cache"
    assert response.headers["x-content-type-options"] == "nosniff"
    assert "set-cookie" not in response.headers
    again = ann.request(
        "GET", "/static/main.js", headers={"If-None-Match": response.headers["etag"]}
    )
    assert again.status_code == 304
    plain = ann.request("GET", "/static/main.js", headers={"Accept-Encoding": "identity"})
    assert "content-encoding" not in plain.headers


def test_every_file_of_the_page_can_be_fetched(ann):
    for path in pages.WEB.rglob("*.*"):
        if path.suffix != ".ts":
            name = path.relative_to(pages.WEB).as_posix()
            assert ann.request("HEAD", f"/static/{name}").status_code == 200, name


def test_nothing_outside_the_page_can_be_fetched(ann):
    for path in (
        "/static/%2e%2e/locales/en.json",
        "/static/..%5clocales%5cen.json",
        "/static/main.js%00.js",
        "/static/art",
        "/static/protocol/http.d.ts",
        "/locales/xx.json",
        "/docs",
        "/api/nothing",
    ):
        assert ann.refusal("GET", path) == "not-found", path


@pytest.mark.parametrize("path", ["/", "/locales/pl.json"])
def test_the_page_and_its_texts_are_revalidated_too(ann, path):
    first = ann.request("GET", path)
    again = ann.request("GET", path, headers={"If-None-Match": first.headers["etag"]})
    assert again.status_code == 304
    assert again.headers["cache-control"] == first.headers["cache-control"]
    assert "no-cache" in first.headers["cache-control"]
    assert ("private" in first.headers["cache-control"]) == ("set-cookie" in first.headers)


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Puts a release of the page in place, with every file of one date, as for a new process."""
    web = tmp_path / "web"
    web.mkdir()
    monkeypatch.setattr(pages, "WEB", web)
    monkeypatch.setattr(pages, "_FILES", pages._Files(directory=web))

    def release(**scripts):
        for name, text in scripts.items():
            (web / f"{name}.js").write_text(text)
            os.utime(web / f"{name}.js", (1, 1))
        pages._edition.cache_clear()
        pages._file_tag.cache_clear()

    yield release
    release()


@pytest.mark.parametrize("changed", ["main", "other"])
def test_an_upgrade_shows_in_every_file_though_dates_and_sizes_stay(ann, install, changed):
    install(main="old", other="old")
    held = {"If-None-Match": ann.request("GET", "/static/main.js").headers["etag"]}
    install(main="old", other="old")
    assert ann.request("GET", "/static/main.js", headers=held).status_code == 304
    install(**{changed: "new"})
    assert ann.request("GET", "/static/main.js", headers=held).status_code == 200
