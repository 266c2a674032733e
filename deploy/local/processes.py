"""A server as a child process, which can be stopped, killed and started again."""

import os
import shutil
import signal
import socket
import subprocess
import time
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

LOOPBACK = "127.0.0.1"
_INHERITED_SETTINGS = {"THREADS", "PROFILE", "DEVICE", "RUNTIME", "MODEL_DIR", "CACHE_DIR"}
_INHERITED_SETTINGS |= {"LOG_LEVEL", "MILVUS_TOKEN", "ALLOWED_NETWORKS"}
_claims: list[socket.socket] = []


class StartError(Exception):
    pass


def free_port() -> int:
    """Below the ephemeral range, so that no client's socket takes it while its server is down."""
    for port in range(20_000, 32_000):
        if is_free(port) and _claim(port):
            return port
    raise StartError("no port is free")


def _claim(port: int) -> bool:
    """Holding the UDP port of the same number keeps every other caller off it, in any process."""
    claim = socket.socket(type=socket.SOCK_DGRAM)
    try:
        claim.bind((LOOPBACK, port))
    except OSError:
        claim.close()
        return False
    _claims.append(claim)
    return True


def is_free(port: int) -> bool:
    with socket.socket() as probe:
        probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        try:
            probe.bind((LOOPBACK, port))
        except OSError:
            return False
    return True


def is_listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex((LOOPBACK, port)) == 0


def run_step(
    command: Sequence[str | Path], what: str, user: str | None = None, env: Mapping[str, str] | None = None
) -> None:
    folder = "/" if user else None
    done = subprocess.run(command, capture_output=True, text=True, user=user, cwd=folder, env=env)
    if done.returncode:
        raise StartError(f"{what} failed:\n{(done.stdout + done.stderr)[-2000:]}")


def cache_dir() -> Path:
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "argraft"


class Process:
    def __init__(
        self,
        name: str,
        command: Sequence[str | Path],
        folder: Path,
        is_ready: Callable[[], bool],
        env: Mapping[str, str] | None = None,
        user: str | None = None,
        signals: tuple[signal.Signals, signal.Signals] = (signal.SIGTERM, signal.SIGKILL),
    ) -> None:
        """`signals` are the one that stops it and the one that kills it."""
        self.name, self.command, self.env = name, command, dict(env or {})
        self.log = folder / f"{name}.log"
        self._is_ready, self._user = is_ready, user
        self._stop_signal, self._kill_signal = signals
        self._child: subprocess.Popen[bytes] | None = None

    @property
    def running(self) -> bool:
        return self._child is not None and self._child.poll() is None

    def start(self) -> None:
        self.log.parent.mkdir(parents=True, exist_ok=True)
        # The developer's own ARGRAFT_* settings could point these processes at another store.
        inherited = {name: value for name, value in os.environ.items() if _is_inherited(name)}
        with self.log.open("ab") as output:
            # In its own session, a Ctrl-C doesn't reach it, and the processes stop in order.
            self._child = subprocess.Popen(
                [*self._tether(), *self.command],
                env=inherited | self.env,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                user=self._user,
                cwd="/" if self._user else None,
                start_new_session=True,
            )

    def _tether(self) -> list[str]:
        """On Linux, the child dies with us, even if we are killed."""
        setpriv = shutil.which("setpriv")
        return [setpriv, "--pdeathsig", self._kill_signal.name] if setpriv else []

    def wait_until_ready(self, seconds: float = 400) -> None:
        deadline = time.monotonic() + seconds
        while not (self.running and self._is_ready()):
            if not self.running or time.monotonic() > deadline:
                tail = self.log.read_text(errors="replace")[-2000:]
                raise StartError(f"{self.name} did not start. {self.log} ends with:\n{tail}")
            time.sleep(0.2)

    def kill(self) -> None:
        if self._child and self.running:
            os.killpg(self._child.pid, self._kill_signal)
            self._child.wait()

    def ask_to_stop(self) -> None:
        if self._child and self.running:
            self._child.send_signal(self._stop_signal)

    def wait_until_stopped(self, seconds: float = 60) -> int | None:
        """The exit status. A process that overstays is killed."""
        if self._child is None:
            return None
        try:
            return self._child.wait(seconds)
        except subprocess.TimeoutExpired:
            self.kill()
            return self._child.returncode

    def stop(self) -> int | None:
        self.ask_to_stop()
        return self.wait_until_stopped()


def _is_inherited(name: str) -> bool:
    return not name.startswith("ARGRAFT_") or name.removeprefix("ARGRAFT_") in _INHERITED_SETTINGS
