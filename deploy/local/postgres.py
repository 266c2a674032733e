"""A PostgreSQL server on loopback, from Debian's or conda-forge's programs."""

import os
import shutil
import signal
import subprocess
import tempfile
from collections.abc import Sequence
from pathlib import Path

from deploy.local.processes import LOOPBACK, Process, run_step
from deploy.local.tools import tool

_USER = "argraft"


def postgres_program(name: str) -> Path:
    return Path(tool("initdb")).resolve().with_name(name)


def postgres_url(port: int, password: str, database: str = "postgres") -> str:
    return f"postgresql://{_USER}:{password}@{LOOPBACK}:{port}/{database}"


def postgres_server(folder: Path, port: int, password: str, options: Sequence[str] = ()) -> Process:
    """Not started yet. Its kill is an immediate shutdown, which leaves the next start a crash to recover."""
    # PostgreSQL refuses to run as root, and nobody else may enter root's folders.
    owner = "nobody" if os.geteuid() == 0 else None
    home = folder.resolve() / "postgres"
    if owner and not home.exists():
        home.unlink(missing_ok=True)
        home.symlink_to(tempfile.mkdtemp(prefix="argraft-postgres-"))
        shutil.chown(home, owner)
    home.mkdir(exist_ok=True)
    data = home.resolve() / "data"
    if not (data / "PG_VERSION").exists():
        _initialise(data, password, owner)

    def is_ready() -> bool:
        probe = [str(postgres_program("pg_isready")), "--quiet", "--host", LOOPBACK, "--port", str(port)]
        return subprocess.run([*probe, "--username", _USER]).returncode == 0

    address = ["-h", LOOPBACK, "-p", str(port), "-k", ""]
    command = [str(postgres_program("postgres")), "-D", str(data), *address, *options]
    signals = (signal.SIGINT, signal.SIGQUIT)
    return Process("postgres", command, folder, is_ready, user=owner, signals=signals)


def _initialise(data: Path, password: str, owner: str | None) -> None:
    secret = data.with_name("password")
    secret.write_text(password)
    access = [f"--username={_USER}", f"--pwfile={secret}", "--auth=scram-sha-256"]
    storage = [f"--pgdata={data}", "--encoding=UTF8", "--locale=C.UTF-8", "--no-sync"]
    run_step([postgres_program("initdb"), *access, *storage], "making PostgreSQL's folder", owner)
    secret.unlink()


def remove_postgres_data(folder: Path) -> None:
    shutil.rmtree((folder / "postgres").resolve(), ignore_errors=True)
