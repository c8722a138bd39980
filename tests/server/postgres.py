"""A real PostgreSQL of the tests' own, on a free loopback port."""

import os
import secrets
import shutil
import socket
import subprocess
import tempfile
from pathlib import Path

import psycopg

_USUAL_PLACES = [
    "usr/lib/postgresql/*/bin",
    "usr/pgsql-*/bin",
    "opt/homebrew/opt/postgresql*/bin",
    "usr/local/opt/postgresql*/bin",
    "Applications/Postgres.app/Contents/Versions/*/bin",
    "Program Files/PostgreSQL/*/bin",
]
# PostgreSQL refuses to run as root.
_USER = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None


def _programs():
    root = Path(Path.cwd().anchor)
    usual = [str(folder) for pattern in _USUAL_PLACES for folder in sorted(root.glob(pattern))]
    found = shutil.which("initdb") or shutil.which("initdb", path=os.pathsep.join(usual))
    assert found, "these tests need PostgreSQL: install it, or put its initdb on PATH"
    return Path(found).resolve().parent


class Postgres:
    def __enter__(self):
        self._programs = _programs()
        self._folder = Path(tempfile.mkdtemp(prefix="doublesix-postgres-"))
        if _USER:
            shutil.chown(self._folder, _USER)
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self._port = probe.getsockname()[1]
        self._run("initdb", "-U", "test", "-A", "trust", "-E", "UTF8", "--locale=C", "--no-sync")
        with (self._folder / "data" / "postgresql.conf").open("a") as settings:
            settings.write(f"port = {self._port}\nlisten_addresses = '127.0.0.1'\n")
            settings.write("unix_socket_directories = ''\n")
        self.start()
        return self

    def __exit__(self, *_):
        try:
            self.crash()
        finally:
            shutil.rmtree(self._folder)

    def start(self):
        self._run("pg_ctl", "start", "--wait", "--log", self._folder / "log")

    def crash(self):
        """Stop without a checkpoint, so that the next start has to recover."""
        self._run("pg_ctl", "stop", "--wait", "--mode", "immediate")

    def new_database(self, encoding="UTF8"):
        name = f"games_{secrets.token_hex(4)}"
        self.execute(f"CREATE DATABASE {name} ENCODING {encoding} TEMPLATE template0")
        return self._url(name)

    def execute(self, statement):
        with psycopg.connect(self._url("postgres"), autocommit=True) as connection:
            connection.execute(statement)

    def _url(self, database):
        return f"postgresql://test@127.0.0.1:{self._port}/{database}"

    def _run(self, program, *words):
        command = [self._programs / program, "-D", self._folder / "data", *words]
        with tempfile.TemporaryFile() as output:
            done = subprocess.run(
                command, user=_USER, cwd=self._folder, stdout=output, stderr=output
            )
            output.seek(0)
            assert done.returncode == 0, output.read().decode(errors="replace")
