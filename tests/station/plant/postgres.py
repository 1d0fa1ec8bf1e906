"""A PostgreSQL server of the tests' own, on loopback, which they may kill."""

import os
import shutil
import signal
import subprocess
import tempfile
import time
import uuid
from contextlib import suppress
from pathlib import Path

import psutil
import psycopg

from tests.station.plc.controller import free_port

PASSWORD = "s3cret: p@ss/w%rd"
PATIENCE_S = 60


def programs_folder():
    on_path = shutil.which("initdb")
    found = (
        [Path(on_path).resolve()] if on_path else Path("/usr/lib/postgresql").glob("*/bin/initdb")
    )
    return max((path.parent for path in found), default=None)


def eventually(condition):
    give_up_at = time.monotonic() + PATIENCE_S
    while not condition():
        assert time.monotonic() < give_up_at, "it never happened"
        time.sleep(0.02)


class Postgres:
    def __init__(self, flushing=False):
        """A kill loses nothing even without `flushing`: only a power cut would."""
        self._flushing = flushing
        self.port, self._programs = free_port(), programs_folder()
        self._folder = Path(tempfile.mkdtemp(prefix="plant-"))
        (self._folder / "password").write_text(PASSWORD)
        self._as = {"cwd": self._folder}
        if os.name == "posix" and os.geteuid() == 0:  # it refuses to run as root
            self._as |= {"user": "postgres", "group": "postgres", "extra_groups": []}
            for path in (self._folder, self._folder / "password"):
                shutil.chown(path, "postgres")
        options = "-D data -U owner -A scram-sha-256 --pwfile password -E UTF8 --locale C --no-sync"
        command = [self._programs / "initdb", *options.split()]
        subprocess.run(command, check=True, capture_output=True, **self._as)
        self._process = None
        self.start()
        self.execute("postgres", f"CREATE ROLE station LOGIN PASSWORD '{PASSWORD}'")

    def start(self):
        if self._process is None:
            options = f"-D data -h 127.0.0.1 -p {self.port} -c unix_socket_directories="
            options += f" -c fsync={self._flushing}"
            command = [self._programs / "postgres", *options.split()]
            self._process = subprocess.Popen(command, stderr=subprocess.DEVNULL, **self._as)
            eventually(self._answers)

    def kill(self):
        """All its processes, with no warning."""
        server = psutil.Process(self._process.pid)
        server.suspend()
        children = server.children()
        for process in (*children, server):
            with suppress(psutil.NoSuchProcess):
                process.kill()
        self._process.wait()
        self._process = None
        eventually(lambda: all(map(_has_ended, children)))

    def remove(self):
        if self._process:
            self._process.send_signal(signal.SIGQUIT)  # at once, but it frees its shared memory
            self._process.wait()
        shutil.rmtree(self._folder)

    def new_database(self, options=""):
        name = f"plant_{uuid.uuid4().hex[:8]}"
        self.execute("postgres", f"CREATE DATABASE {name} OWNER station {options}")
        return name

    def address(self, database):
        return f"postgresql://station@127.0.0.1:{self.port}/{database}"

    def execute(self, database, statement, values=None):
        where = {"host": "127.0.0.1", "port": self.port, "dbname": database}
        with psycopg.connect(**where, user="owner", password=PASSWORD, autocommit=True) as link:
            cursor = link.execute(statement, values)
            return cursor.fetchall() if cursor.description else None

    def _answers(self):
        assert self._process.poll() is None, "PostgreSQL did not start"
        with suppress(psycopg.OperationalError):
            return self.execute("postgres", "SELECT 1")


def _has_ended(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() == psutil.STATUS_ZOMBIE
    return True
