"""What `make run` does before it installs anything."""

import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement

from tools import check_python

ROOT = Path(__file__).parents[1]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
# This Python, but for the version that it claims.
OLD_PYTHON = f"""#!{sys.executable}
import runpy, sys
sys.version_info = (3, 9, 0)
runpy.run_path(sys.argv[1], run_name="__main__")
"""

needs_a_shell = pytest.mark.skipif(os.name == "nt", reason="the stand-in for Python is a script")


@pytest.fixture
def clone(tmp_path):
    for name in ("Makefile", "pyproject.toml", "tools/check_python.py"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        shutil.copy(ROOT / name, tmp_path / name)
    (tmp_path / "old").write_text(OLD_PYTHON)
    (tmp_path / "old").chmod(0o755)
    return tmp_path


def make(clone, *words):
    alone = os.environ | {"MAKEFLAGS": ""}
    return subprocess.run(["make", *words], cwd=clone, env=alone, capture_output=True, text=True)


@needs_a_shell
def test_an_old_python_is_turned_down_before_anything_is_made(clone):
    made = make(clone, "run", "PYTHON=./old")
    assert made.returncode != 0
    assert "needs Python 3.11 or newer" in made.stderr
    assert "PYTHON=" in made.stderr
    assert not (clone / ".venv").exists()


@needs_a_shell
@pytest.mark.parametrize(("python", "is_kept"), [("old", False), ("gone", False), ("this", True)])
def test_an_environment_is_made_again_only_if_it_is_unfit(clone, python, is_kept):
    (clone / "this").write_text(f'#!/bin/sh\nexec "{sys.executable}" "$@"\n')
    (clone / "this").chmod(0o755)
    (clone / ".venv/bin").mkdir(parents=True)
    (clone / ".venv/bin/python").symlink_to(clone / python)
    (clone / ".venv/pyvenv.cfg").touch()
    (clone / ".venv/run.done").touch()
    planned = make(clone, "--dry-run", "run").stdout
    assert ("venv --clear" in planned, "pip install" in planned) == (not is_kept, not is_kept)


def test_only_an_intel_mac_has_a_newest_python():
    assert "3.13 or older" in check_python.fault((3, 14), "darwin", "x86_64")
    assert check_python.fault((3, 13), "darwin", "x86_64") is None
    assert check_python.fault((3, 14), "darwin", "arm64") is None
    assert check_python.fault((3, 14), "linux", "x86_64") is None


def test_the_oldest_python_is_the_one_that_the_package_declares():
    assert PROJECT["requires-python"] == ">={}.{}".format(*check_python.OLDEST)


def test_a_pettingzoo_that_the_environment_fails_with_is_not_accepted():
    (needed,) = map(Requirement, PROJECT["optional-dependencies"]["rl"])
    assert list(needed.specifier.filter(["1.24.2", "1.24.3"])) == ["1.24.3"]
