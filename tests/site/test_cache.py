import pytest

from tools.site import cache


@pytest.fixture(autouse=True)
def _own_folder(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "FOLDER", tmp_path)


def writing(text):
    return lambda folder: (folder / "part").write_text(text)


def test_part_is_made_once_for_a_digest_and_replaces_the_one_before():
    other = cache.cached("runtime", "a", writing("other"))
    first = cache.cached("engine", "a", writing("first"))
    assert (cache.cached("engine", "a", writing("again")) / "part").read_text() == "first"
    assert (cache.cached("engine", "b", writing("second")) / "part").read_text() == "second"
    assert (first.exists(), other.exists()) == (False, True)


def test_part_that_was_cut_off_is_never_taken_for_whole():
    def cut_off(folder):
        writing("half")(folder)
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        cache.cached("engine", "a", cut_off)
    assert (cache.cached("engine", "a", writing("whole")) / "part").read_text() == "whole"
