"""A real PostgreSQL on loopback, with a new database for each test."""

import tempfile
from contextlib import contextmanager
from itertools import count
from pathlib import Path

import psycopg

from deploy.local.postgres import postgres_server, postgres_url, remove_postgres_data
from deploy.local.processes import free_port

_PASSWORD = "for-tests-only"


class Postgres:
    def __init__(self, folder):
        self._port, self._numbers = free_port(), count()
        self._process = postgres_server(folder, self._port, _PASSWORD, ["-c", "fsync=off"])

    def start(self):
        self._process.start()
        self._process.wait_until_ready()

    def stop(self):
        """As a crash would: no checkpoint, and no goodbye to its clients."""
        self._process.kill()

    def new_database(self, like="/template1"):
        """The URL of an empty database, or of a copy of the one at the URL `like`."""
        name = f"argraft_{next(self._numbers)}"
        self._execute(f"CREATE DATABASE {name} TEMPLATE {like.rpartition('/')[2]}")
        return postgres_url(self._port, _PASSWORD, name)

    def drop_database(self, url):
        """Its hundreds of files go much faster now than once they have reached the disk."""
        self._execute(f"DROP DATABASE {url.rpartition('/')[2]} WITH (FORCE)")

    def _execute(self, statement):
        with psycopg.connect(postgres_url(self._port, _PASSWORD), autocommit=True) as connection:
            connection.execute(statement)


@contextmanager
def postgres():
    with tempfile.TemporaryDirectory() as folder:
        server = Postgres(Path(folder))
        try:
            server.start()
            yield server
        finally:
            server.stop()
            remove_postgres_data(Path(folder))
