"""Every command in the README and the manual is run on the demo's data, or is listed here with the reason."""

import csv
import json
import os
import re
import shlex
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from argraft_cli.demo import MAP_FILE, POSTS_FILE
from argraft_core.limits import Limits
from argraft_core.posts import parse_post
from support.embedded import ADMIN_TOKEN, embedded
from support.manual import PAGES, ROOT, blocks, commands_of, find_command, inline, lines_of, parse
from support.surveys import PARK

RUN = r"argraft|curl|grpcurl|api|echo|cat|head"
NOT_RUN = {
    r"argraft (train|eval|bench)": "needs the corpora or minutes; each has a small run among the tests",
    r"argraft model (promote|rollback)": "needs a model trained on decisions, as tests/auto makes",
    r"argraft serve|export ARGRAFT_|\. \.cache/cluster/env": "needs Kafka, as tests/cluster has",
    r"python (-m \S+|\S+\.py)": "a benchmark, a server, or a plot of a long evaluation",
    r"make": "the checks themselves, or a server that stays up",
    r"docker|kubectl|deploy/make-env\.sh": "needs Docker or Kubernetes; tests/stream checks their files",
    r"pip|uv|conda|python3 -m venv|\. \.venv/bin/activate": "installs gigabytes, as tests/install does",
    r"ln -s|mv -T": "needs a trained model; tests/placer moves such a link",
    r"taskset": "pins a benchmark",
}
BLOCKS = [block for page in PAGES for block in blocks(page)]
SCRIPTS = [block for block in BLOCKS if block.language in ("sh", "console") or block.text.startswith("$ ")]
LINES = [(block.place, line) for block in SCRIPTS for line in lines_of(block.text)]


def is_listed(words):
    return any(re.match(rf"({kind})(\b|(?<=_))", " ".join(words)) for kind in NOT_RUN)


def lines_to_run(block):
    return [line for line in lines_of(block.text) if not any(map(is_listed, commands_of(line)))]


def check_script(words):
    """`python WORDS` names a file of ours, which knows each flag."""
    name = words[1].replace(".", "/") if words[0] == "-m" else words[0].removesuffix(".py")
    files = [ROOT / top / f"{name}{end}" for top in ("", "services") for end in (".py", "/__main__.py")]
    (source,) = (file.read_text() for file in files if file.exists())
    assert [word for word in words if word.startswith("--") and f'"{word}"' not in source] == []


def check(words):
    match words:
        case ["argraft", *arguments]:
            parse(arguments)
        case ["taskset", "-c", _, program, *arguments]:
            check([program.removeprefix(".venv/bin/"), *arguments])
        case ["python", *arguments]:
            check_script(arguments)
        case ["make", *arguments]:
            recipe = subprocess.check_output(["make", "--dry-run", *arguments], cwd=ROOT, text=True)
            for script in re.findall(r"python (-m deploy[^|\n]*)", recipe):
                check_script(shlex.split(script))
    assert [word for word in words if word.startswith("deploy/") and not (ROOT / word).exists()] == []


@pytest.mark.parametrize(("place", "line"), LINES, ids=[place for place, _ in LINES])
def test_a_command_is_well_formed_and_is_run_or_listed(place, line):
    for words in commands_of(line):
        assert is_listed(words) or re.fullmatch(RUN, words[0]) or words == ["}"], "add it to RUN or NOT_RUN"
        check(words)


@pytest.mark.parametrize("line", ["argraft graft", "argraft eval miner --corpus c", "python tests/none.py"])
def test_a_wrong_command_fails_the_check(line):
    with pytest.raises(Exception, match=r"no command|No such option|not enough values"):
        check(*commands_of(line))


@pytest.mark.parametrize(
    "block", [each for each in BLOCKS if each not in SCRIPTS], ids=lambda each: each.place
)
def test_any_other_block_is_sound(block):
    assert block.language in ("json", "python", "text", "mermaid")
    if block.language == "python":
        compile(block.text, block.place, "exec")
    if block.language == "json" and {"id", "map_id", "text"} <= (value := json.loads(block.text)).keys():
        assert parse_post(value, Limits()).text == value["text"]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_commands_settings_and_files_that_a_page_mentions_exist(page):
    for span in inline(page, "code_inline"):
        if span.content.startswith("argraft "):
            command, words = find_command(span.content.split()[1:])
            known = {name for flag in command.params for name in (*flag.opts, *flag.secondary_opts)}
            assert {word for word in words if word.startswith("--")} <= {*known, "--help"}, span.content

    settings = set(re.findall(r"ARGRAFT_\w+", (ROOT / "docs/reference/settings.md").read_text()))
    settings |= {"ARGRAFT_DATA", "ARGRAFT_NAME", "ARGRAFT_FORBID_SKIPS"}
    named = re.findall(r"\bARGRAFT_[A-Z_]*[A-Z]\b", page.read_text(encoding="utf-8"))
    assert {name.removesuffix("_FILE") for name in named} <= settings

    links = [each.attrs["href"] for each in inline(page, "link_open")]
    paths = [link.partition("#")[0] for link in links if "://" not in link]
    paths += [each.attrs["src"] for each in inline(page, "image")]
    assert [path for path in paths if not (page.parent / path).exists()] == []


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("manual")
    env = {"XDG_DATA_HOME": str(folder), "ARGRAFT_ALLOWED_NETWORKS": "127.0.0.1"}
    with embedded(folder / "argraft", env=env) as server:
        server.start_demo()
        server.wait_until_idle()
        yield server


@pytest.fixture
def desk(tmp_path):
    """The files that the pages name."""
    posts = [json.loads(line) for line in POSTS_FILE.read_text().splitlines()]
    for name in ("cars.txt", "debate.txt"):
        shutil.copy(MAP_FILE, tmp_path / name)
    for name in ("posts.jsonl", "arguments.jsonl"):
        shutil.copy(POSTS_FILE, tmp_path / name)
    with (tmp_path / "comments.csv").open("w", newline="") as table:
        csv.writer(table).writerows([["Comment"], *([post["text"]] for post in posts[:5])])
    (tmp_path / "survey.csv").write_text(PARK)
    (tmp_path / "themes.txt").write_text("Parking\nBuses\n")
    (tmp_path / "articles").mkdir()
    (tmp_path / "articles/cars.txt").write_text("\n\n".join(post["text"] for post in posts[:5]))
    (tmp_path / "my-miner").symlink_to(ROOT / "shared/argraft_models/weights/miner-fast")
    (tmp_path / "services").symlink_to(ROOT / "services")
    for name in (".venv", ".demo"):
        (tmp_path / name).symlink_to(sys.prefix)
    (tmp_path / ".curlrc").write_text("fail-with-body\nnoproxy = *\n")
    return tmp_path


def environment(desk, server):
    return os.environ | {
        "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
        "CURL_HOME": str(desk),
        "XDG_DATA_HOME": str(server.note.data_dir.parent),
        "ARGRAFT_URL": server.url,
        "ARGRAFT_TOKEN": ADMIN_TOKEN,
    }


def filled_in(script, server):
    def a_token():
        server.api.post("/tokens", json={"label": "spare"}).raise_for_status()
        return next(
            each["id"] for each in server.api.get("/tokens").json()["tokens"] if each["label"] == "spare"
        )

    blanks = {
        "TOKEN_ID": a_token,
        "argraft read": lambda: "ARGRAFT_READER=built-in argraft read",
        "127.0.0.1:$ARGRAFT_GRPC_PORT": lambda: server.note.grpc_address,
        "$ARGRAFT_SERVICE_TOKEN": lambda: server.note.service_token,
        "SUGGESTION_ID": lambda: server.api.get("/maps/cars/suggestions").json()["entries"][0]["suggestion"][
            "id"
        ],
        # Nothing leaves loopback.
        "https://forum.example.org": lambda: server.url,
        # The stream has no end.
        "--no-buffer": lambda: "--no-buffer --max-time 20 | grep --max-count 1 ^data:",
    }
    for blank, value in blanks.items():
        script = script.replace(blank, value()) if blank in script else script
    assert set(re.findall(r"://([^/:\s]+)", script)) <= {"127.0.0.1"}
    return script


def run(script, desk, server):
    done = subprocess.run(
        ["bash", "-eu", "-c", script],
        cwd=desk,
        env=environment(desk, server),
        input="",
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stdout[-1000:] + done.stderr
    return done


def start_and_stop(line, desk, server):
    """A second server, beside the one that the other commands talk to."""
    env = environment(desk, server) | {"XDG_DATA_HOME": str(desk), "ARGRAFT_PORT": "0"}
    command = ["bash", "-c", f"exec env {line}"]
    with subprocess.Popen(command, cwd=desk, env=env, stdout=subprocess.PIPE, text=True) as process:
        is_up = any("/sign-in#token=" in each for each in process.stdout)
        process.send_signal(signal.SIGTERM)
        assert is_up and process.wait() == 0


@pytest.mark.parametrize("block", list(filter(lines_to_run, SCRIPTS)), ids=lambda block: block.place)
def test_a_block_runs(block, desk, server):
    lines = lines_to_run(block)
    for line in list(lines):
        commands = list(commands_of(line))
        assert all(re.fullmatch(f"{RUN}|}}", words[0]) for words in commands), "add it to RUN or NOT_RUN"
        if any(words[:2] == ["argraft", "up"] for words in commands):
            start_and_stop(line, desk, server)
            lines.remove(line)
    run(filled_in("\n".join(lines), server), desk, server)


def test_the_commands_that_the_pages_only_mention_work_on_a_running_system(desk, server):
    assert re.fullmatch(r"Indexed \d+ maps?\.\n", run("argraft reindex", desk, server).stderr)
    assert (
        json.loads(run("argraft explore --map-id cars --top 1 asthma", desk, server).stdout)["node_id"]
        == "1.1.1"
    )
    assert "to look at among" in run("argraft map audit --map-id cars", desk, server).stderr

    # The demo has too few decisions to promise anything.
    enrich = f"argraft enrich --map cars.txt posts.jsonl -o out.json --decisions {server.note.data_dir}"
    report = json.loads(run(enrich, desk, server).stdout)
    assert report["left"] and not report["added"] and report["thresholds"]["promised_precision"] is None
