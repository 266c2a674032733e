"""What goes wrong in a terminal ends with one line and its exit code."""

import os
import signal
import socket
import subprocess
import sys
from contextlib import contextmanager

import pytest

from argraft_cli.demo import MAP_FILE

pytestmark = pytest.mark.timeout(150)

ROW = '{"id": "a", "text": "Shops would lose trade."}\n'


@pytest.fixture(autouse=True)
def at_home(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    monkeypatch.setenv("ARGRAFT_SERVICE_TOKEN", "service-token-for-tests-only")


@contextmanager
def started(line, stdout=subprocess.PIPE):
    with subprocess.Popen(
        [sys.executable, "-m", "argraft_cli", *line.split()],
        cwd=MAP_FILE.parent,
        stdin=subprocess.PIPE,
        stdout=stdout,
        stderr=subprocess.PIPE,
        text=True,
        # A test run that was started in the background passes on that Ctrl-C is ignored.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            yield process
        finally:
            process.kill()


def ending(process):
    """The exit code, and the only line on standard error that is not one of the usual notes."""
    notes = ("This happens once", ": read with ")
    lines = process.stderr.read().splitlines()
    (line,) = (line for line in lines if not any(note in line for note in notes))
    assert line.startswith("argraft: ")
    return process.wait(), line.removeprefix("argraft: ")


@pytest.mark.parametrize(
    "line",
    [
        "suggest --map cars.txt missing",
        "place --map missing posts.jsonl",
        "mine missing",
        "ingest missing",
        "map import missing",
        "restore missing",
        "eval miner --data missing",
        "train ranker --maps missing --out model",
    ],
)
def test_a_missing_file(line):
    with started(line) as process:
        code, message = ending(process)
    assert code == 2 and "'missing' does not exist" in message


@pytest.mark.parametrize(
    ("line", "code", "cause"),
    [
        ("map convert cars.txt -o missing/cars.json", 1, "missing/cars.json: No such file"),
        ("suggest --map cars.txt posts.jsonl --sensitivity nan", 2, "nan is not a number"),
        ("ingest posts.jsonl --column text", 2, "--column FIELD=NAME"),
        ("map lisst", 2, "(see `argraft map --help`)"),
        ("map list", 1, "no server runs here"),
    ],
)
def test_another_slip(line, code, cause):
    with started(line) as process:
        found, message = ending(process)
    assert found == code and cause in message


@pytest.mark.parametrize(
    "line", ["up --port", "serve miner --port", "serve console --port", "serve stream --metrics-port"]
)
def test_a_taken_port(line):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with started(f"{line} {port}") as process:
            code, message = ending(process)
    assert code == 1
    assert message.startswith(f"can't listen on 127.0.0.1:{port}") and message.endswith(line.split()[-1])


@pytest.mark.parametrize(
    "line",
    [
        "--help",
        "map convert cars.txt",
        "ingest --dry-run posts.jsonl --map-id cars",
        "explore --map cars.txt vans",
        "suggest --map cars.txt posts.jsonl",
    ],
)
def test_a_closed_pipe(line):
    reader, writer = os.pipe()
    os.close(reader)
    with started(line, stdout=writer) as process:
        os.close(writer)
        assert ending(process) == (141, "stopped, as the output's reader closed the pipe")


@pytest.mark.parametrize("line", ["ingest --dry-run --map-id cars -", "place --map cars.txt -"])
def test_ctrl_c_amid_a_file(line):
    with started(line) as process:
        process.stdin.write(ROW * 64)
        process.stdin.flush()
        for _ in range(64):
            assert process.stdout.readline().startswith('{"id": "a"')
        process.send_signal(signal.SIGINT)
        # Ctrl-C ends a pipe's writer too. Python sees a signal that lands just before a read only after it.
        process.stdin.close()
        assert ending(process) == (130, "interrupted")


def test_sigterm_amid_a_backup_leaves_no_partial_copy(tmp_path, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        monkeypatch.setenv(
            "ARGRAFT_DATABASE_URL", f"postgresql://ann@127.0.0.1:{silent.getsockname()[1]}/maps"
        )
        with started(f"backup {tmp_path}/copy") as process, silent.accept()[0]:
            assert list(tmp_path.glob(".copy*"))
            process.terminate()
            assert ending(process) == (143, "terminated")
    assert not list(tmp_path.glob("*copy*"))


def test_ctrl_c_while_the_server_keeps_a_command_waiting(monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        monkeypatch.setenv("ARGRAFT_URL", f"http://127.0.0.1:{silent.getsockname()[1]}")
        monkeypatch.setenv("ARGRAFT_TOKEN", "any")
        with started("map list") as process, silent.accept()[0]:
            process.send_signal(signal.SIGINT)
            assert ending(process) == (130, "interrupted")


def test_ctrl_c_while_up_starts_after_it_has_said_that_it_reads_no_kafka(monkeypatch):
    monkeypatch.setenv("ARGRAFT_KAFKA_BROKERS", "127.0.0.1:9092")
    with started("up --port 0") as process:
        assert process.stderr.readline().startswith("Starting")
        assert "`argraft up` reads no Kafka" in process.stderr.readline()
        process.send_signal(signal.SIGINT)
        assert ending(process) == (130, "interrupted")
