"""How commands find an `argraft up` on this machine: it leaves its address and token in a private file."""

import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout
from pydantic import ValidationError

from argraft_core.errors import Conflict
from argraft_core.record import Record
from argraft_core.settings import StorageSettings, user_data_dir


class LocalServer(Record):
    url: str
    token: str
    data_dir: Path
    metrics_port: int
    grpc_address: str
    service_token: str


@contextmanager
def owning(data_dir: Path) -> Iterator[None]:
    """Keep other servers out of a data folder. The lock ends with the process, however that ends."""
    data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
    try:
        # A command that looks for the server holds the lock for an instant.
        held = _lock(data_dir).acquire(timeout=1)
    except Timeout:
        raise Conflict(f"another `argraft up` is using {data_dir}: stop it, or give another --data") from None
    with held:
        (data_dir / "server.json").unlink(missing_ok=True)
        yield


@contextmanager
def advertising(server: LocalServer) -> Iterator[None]:
    notes = [server.data_dir / "server.json", user_data_dir() / "latest-server.json"]
    written = []
    for note in notes:
        try:
            _write_privately(note, server.model_dump_json())
            written.append(note)
        except OSError:
            # A container's user may have no home. Commands then need ARGRAFT_DATA_DIR or ARGRAFT_URL.
            continue
    try:
        yield
    finally:
        for note in written:
            if _read(note) == server:
                note.unlink()


def kept_admin_token(data_dir: Path) -> str:
    """Made at the first start and kept, so that scripts which use it outlive a restart."""
    file = data_dir / "admin-token"
    if not file.exists():
        _write_privately(file, secrets.token_urlsafe())
    return file.read_text(encoding="utf-8").strip()


def find_local_server() -> LocalServer | None:
    """The server of the data folder; if none was named and none runs in the default, the latest started."""
    settings = StorageSettings()
    notes = [settings.data_dir / "server.json"]
    if "data_dir" not in settings.model_fields_set:
        notes.append(user_data_dir() / "latest-server.json")
    return next((server for server in map(_read, notes) if server and _is_running(server)), None)


def local_data_dir() -> Path:
    """The data folder of the server that commands find, or else the usual one."""
    server = find_local_server()
    return server.data_dir if server else StorageSettings().data_dir


def _is_running(server: LocalServer) -> bool:
    if _read(server.data_dir / "server.json") != server:
        return False
    try:
        with _lock(server.data_dir).acquire(timeout=0):
            return False
    except Timeout:
        return True


def _lock(data_dir: Path) -> FileLock:
    return FileLock(data_dir / "server.lock")


def _read(note: Path) -> LocalServer | None:
    try:
        return LocalServer.model_validate_json(note.read_bytes())
    except (OSError, ValidationError):
        return None


def _write_privately(note: Path, text: str) -> None:
    note.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    draft = note.with_suffix(f".{os.getpid()}")
    draft.touch(mode=0o600)
    draft.write_text(text, encoding="utf-8")
    draft.replace(note)
