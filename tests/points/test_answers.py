"""Model-written answers, from a table to its report, on a file and on a server."""

import csv
import io
from collections import Counter, defaultdict
from typing import NamedTuple

import pytest
from click.testing import CliRunner

from argraft_cli.main import argraft
from support.embedded import embedded, eventually
from support.reports import rows_of

SIDES, OPEN = "Should the harbour get a ferry terminal?", "What should change on our island?"
HARMED = ("fishermen", "seals", "divers", "hotels", "pupils", "rowers", "farmers")
LETTER = (
    "The terminal would bury the last eelgrass beds in the bay under dredged mud. "
    "Lorries waiting for the boat would block the only road to the clinic for hours."
)
ADDED = "My oyster farm would be ruined by the diesel."
PRIVATE = "My neighbour Edna Pilbrow at 7 Madeup Wharf has cancer and the noise would rob her of sleep."
GAIN, LOSS = "What would we gain?", "What would we lose?"
TABLES = {
    "sides": [
        ("Response ID", "Your name", "Your comment"),
        ("for1", "Ines", "Yes. The old slipway is a disgrace."),
        ("for2", "Olu", "I support this. Our young people keep leaving."),
        ("against1", "Anonymous", "No. The bay is lovely as it is."),
        ("against2", "Anonymous", "No, I oppose it. Tourists would come in their thousands."),
        ("against3", "anon", "No. Noise"),
        ("long", "Harbour Trust", "\n\n".join(f"It would harm the {each}." for each in HARMED)),
        *((f"copy{n}", f"Signer {n}", LETTER) for n in range(4)),
        ("copy4", "Signer 4", f"{LETTER.replace('dredged', 'dreged')} {ADDED}"),
        ("private", "Kit", f"{PRIVATE} The terminal would ruin my view, so write to kit@example.org."),
    ],
    "open": [
        ("Comment",),
        *[("Later ferries",)] * 3,
        ("later ferries; a skate park",),
        ("1) later ferries 2) a skate park",),
        ("Mend the pier. Plant an orchard.",),
        ("Mend the pier.",),
        ("What we do NOT need:\n- a casino\n- more hotels",),
        *[("Not provided",), ("n/a",), ("See attached.",)],
    ],
    "survey": [
        ("Response ID", "Do you agree?", "Village", GAIN, LOSS),
        ("r1", "Strongly agree", "Quay", "Fresh food would arrive daily.", "The seals would leave."),
        ("r2", "Disagree", "Hill", "", "The beach would be spoilt."),
        ("r3", "No", "Hill", "There would be more jobs.", ""),
    ],
}
COLUMNS = {"survey": [f"text={GAIN}", f"text={LOSS}"]}


class Reported(NamedTuple):
    rows: list[dict[str, str]]
    words: str

    def saying(self, words):
        return [row for row in self.rows if words in row["text"].lower()]


def table(name):
    content = io.StringIO()
    csv.writer(content).writerows(TABLES[name])
    return content.getvalue()


def on_a_file(name, folder):
    question = ["--question", OPEN, "--open"] if name == "open" else ["--question", SIDES]
    flags = [*question, *(f"--column={each}" for each in COLUMNS.get(name, ()))]
    for report in (paths := [folder / "report.csv", folder / "report.md"]):
        ran = CliRunner().invoke(argraft, ["draft", *flags, "--report", str(report), "-"], input=table(name))
        assert ran.exit_code == 0, ran.output
    return [each.read_text() for each in paths]


def on_a_server(name, server):
    def call(method, path, **options):
        return server.api.request(method, path, **options).raise_for_status()

    asked = {"question": OPEN, "open": True} if name == "open" else {"question": SIDES}
    call("POST", "/maps", json={"id": name, **asked})
    for _ in range(2):
        call("POST", f"/maps/{name}/uploads", content=table(name), params={"column": COLUMNS.get(name, [])})
        server.wait_until_idle()
    questions = [each["id"] for each in call("GET", "/maps").json()["maps"] if each["survey"] == name]
    for map_id in questions or [name]:
        eventually(lambda own=map_id: call("GET", f"/maps/{own}/points").json()["points"])
        draft = call("PUT", f"/maps/{map_id}/draft", json={}).json()
        ticked = [
            each["suggestion_id"] for node in draft["nodes"] for each in node["voices"] if each["ticked"]
        ]
        call("POST", f"/maps/{map_id}/draft", json={"suggestion_ids": ticked, "version": draft["version"]})
    return [call("GET", f"/maps/{name}/report", params={"format": each}).text for each in ("csv", "markdown")]


@pytest.fixture(scope="module", params=["file", "server"])
def reports(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("answers")
    if request.param == "file":
        written = {name: on_a_file(name, folder) for name in TABLES}
    else:
        with embedded(folder / "data") as server:
            written = {name: on_a_server(name, server) for name in TABLES}
    return {name: Reported(rows_of(rows), words) for name, (rows, words) in written.items()}


def test_an_opening_is_a_side_and_nameless_people_count_apart(reports):
    rows = [row for row in reports["sides"].rows if row["stance"]]
    assert Counter(side for _, side in {(row["person"], row["stance"]) for row in rows}) == {
        "pro": 2,
        "con": 3,
    }
    assert {row["post_id"][:-1]: row["stance"] for row in rows} == {"for": "pro", "against": "con"}
    assert all(row["suggestion_id"] for row in rows)


def test_a_long_response_is_read_whole(reports):
    found = [row["text"] for row in reports["sides"].rows if row["post_id"] == "long"]
    assert found == [f"It would harm the {each}." for each in HARMED]


def test_a_letter_counts_every_signer_and_is_quoted_once(reports):
    report = reports["sides"]
    rows = report.saying("eelgrass")
    assert (len({row["post_id"] for row in rows}), len({row["suggestion_id"] for row in rows})) == (5, 1)
    assert [(row["post_id"], row["copied"]) for row in report.saying("oyster")] == [("copy4", "")]
    assert "5 sent one letter" in report.words
    assert sum("eelgrass" in line for line in report.words.splitlines() if line.startswith(">")) <= 1


def test_a_neighbours_details_are_in_no_heading_or_quote(reports):
    assert [each for each in ("Pilbrow", "Madeup", "cancer", "kit@") if each in reports["sides"].words] == []


def test_each_ask_is_a_passage_and_equal_answers_each_count(reports):
    said = defaultdict(set)
    for row in reports["open"].rows:
        said[row["text"].lower().rstrip(".")].add((row["post_id"], row["point"] or row["group"]))
    for ask, people in {"later ferries": 5, "a skate park": 2, "mend the pier": 2}.items():
        assert (len(said[ask]), len({point for _, point in said[ask]} - {""})) == (people, 1)
    assert len({row["post_id"] for row in reports["open"].rows}) == len(TABLES["open"]) - 1


def test_nobody_counts_for_what_they_refuse(reports):
    report = reports["open"]
    assert [row["text"] for row in report.saying("casino") + report.saying("hotels")] == [
        "No casino",
        "No more hotels",
    ]
    assert not report.saying("do not need")


def test_non_answers_are_counted_apart(reports):
    assert Counter(row["standing"] for row in reports["open"].rows)["no answer"] == 3
    assert "Not provided" not in reports["open"].words


def test_one_report_has_every_question_and_the_ticked_sides(reports):
    report = reports["survey"]
    assert sorted(Counter(row["map_id"] for row in report.rows).values()) == [2, 2]
    assert sorted({row["respondent"]: row["stance"] for row in report.rows}.values()) == ["con", "con", "pro"]
    assert GAIN in report.words
    assert LOSS in report.words
