"""What leaves the console, with the real finder. Every comment here is model-written."""

import pytest

from argraft_core.api.reports import ReportRequest, Reports
from argraft_core.api.screening import QuotingChoice, Screening, TextRequest
from argraft_core.errors import BadInput, Outage
from argraft_core.maps import Node
from argraft_maps.schema import findings, quoting_choices
from argraft_miner.details import DetailFinder
from argraft_models.settings import ModelSettings
from support.erasing import erase
from support.reports import points_of, report_of, written
from support.store import CARS, open_store, post

RING = "Fumes are foul, so ring me on 07700 900123 or come to 12 Imaginary Close."
CHILD = "The smog keeps Ellie Marsh off school."
ILL = "My lung cancer came from these fumes."
FORMATS = ("html", "markdown", "csv", "docx", "xlsx")


def say(store, post_id, text, into="1.1"):
    (voice,) = store.send(post(post_id, text, author=f"author of {post_id}"))
    if into:
        store.decide("merge", voice, into_id=into)
    return voice


def choose(store, key, kind="voice", **choice):
    request = QuotingChoice(map_id="cars", actor="ann", kind=kind, id=key, **choice)
    return store.services[Screening].choose_quoting(request)


def exported(store, **options):
    return store.services[Reports].get_outgoing_map(ReportRequest(map_id="cars", **options)).model_dump_json()


def public(store):
    return written(store, "html", public=True) + exported(store, public=True)


def everything(store):
    return "".join(written(store, to, authors=True) for to in FORMATS) + exported(store) + public(store)


def test_a_passage_with_a_detail_is_counted_but_neither_quoted_nor_shown(store):
    for number, text in enumerate(
        [RING, CHILD, "Councillor Hartley is a lying crook.", "Soot is everywhere."]
    ):
        say(store, f"p{number}", text)
    store.send(post("chat", "Hello from Graham Pike, g.pike@example.org"))
    point = points_of(report_of(store))["1.1"]
    assert (point.count.confirmed, [quote.text for quote in point.quotes]) == (4, ["Soot is everywhere."])
    out = everything(store)
    assert [each for each in ("900123", "Imaginary", "Ellie", "crook", "Pike", "g.pike") if each in out] == []
    assert "ring me on [phone number] or come to [address]." in written(store, "csv")


def test_an_authors_name_in_anothers_sentence_is_masked_even_once_they_are_erased(store):
    authors = ["user11", "xkcdfan", "Raven", "Buses", "53", "Anonymous", "big red"]
    store.send(*(post(f"by {name}", "Soot is everywhere.", author=name) for name in authors))
    say(store, "p", "user11, thank you, and XKCDfan is right about the soot, so thanks Raven.")
    plain = "Buses like the big red 53 bring anonymous fumes, which a raven hates."
    say(store, "q", plain)
    assert "[name], thank you, and [name] is right about the soot, so thanks [name]." in written(store, "csv")
    assert plain in written(store, "csv")
    erase(store, "user11")
    assert "user11" not in everything(store)


def test_a_node_with_a_detail_is_masked_and_waits_for_a_person_before_it_is_public(store):
    node_id = store.accept(say(store, "p", CHILD, into=None))
    assert "Ellie" not in everything(store)
    assert "The smog keeps [name] off school." in exported(store)
    assert "The smog keeps" not in public(store)
    choose(store, node_id, "node", mask=["Ellie Marsh"])
    assert "The smog keeps [name] off school." in public(store)
    store.edit("reword", node_id, text="The smog keeps Ellie Marsh in, so call 020 7946 0958.")
    assert "The smog keeps" not in public(store)


def test_what_is_cleared_goes_out_from_that_voice_alone(store):
    choose(store, say(store, "p", CHILD), clear=["Ellie Marsh"])
    say(store, "q", "Ellie Marsh coughs all night.")
    assert CHILD in public(store)
    assert "Ellie Marsh coughs" not in everything(store)


def test_a_voice_that_is_counted_but_not_quoted_words_no_node_either(store):
    voice = say(store, "p", ILL, into=None)
    node_id = store.accept(voice)
    choose(store, voice, unquoted=True)
    assert "cancer" not in everything(store)
    store.edit("reword", node_id, text="Fumes make people ill.")
    assert "cancer" not in everything(store)
    assert points_of(report_of(store, public=True))[node_id].count.confirmed == 1
    choose(store, voice, unquoted=False)
    assert ILL in public(store)
    assert [each.actor for each in store.trail() if each.kind == "quoting_changed"] == ["ann", "ann"]


def test_masked_words_stay_masked_in_the_node_and_after_an_edit(store):
    voice = say(store, "p", ILL, into=None)
    store.accept(voice)
    assert choose(store, voice, mask=["lung cancer"]).shown == "My [withheld] came from these fumes."
    store.send(post("p", f"Good morning! {ILL}", author="author of p"))
    assert "cancer" not in everything(store)
    assert "My [withheld] came from these fumes." in public(store)
    for words in ("ung", " ", "not there"):
        with pytest.raises(BadInput, match="whole words"):
            choose(store, voice, mask=[words])


def test_those_whom_the_discussion_is_about_are_not_masked(store):
    planner = Node(id="1.3", text="The plan by Joan Whitlock is sound.", parent_id="1", relation="pro")
    store.import_map(CARS.model_copy(update={"nodes": [*CARS.nodes, planner]}))
    say(store, "p", "I think Whitlock is right.", "1.3")
    say(store, "q", "Mayor Anne Dubois promised this.", "1.3")
    for number in range(5):
        assert "Hugo Brandt" not in everything(store)
        say(store, f"r{number}", f"I heard Hugo Brandt say so {number} times.")
    assert all(each in public(store) for each in ("Whitlock is right", "Anne Dubois", "Hugo Brandt"))


def test_the_admin_is_shown_all_that_would_be_public_with_what_was_found(store):
    held, quoted = say(store, "p", RING), say(store, "q", "Soot is everywhere.")
    say(store, "r", "Nobody confirmed this.", into=None)
    node_id = store.add_node("1.2", CHILD).node_ids[0]
    texts = store.services[Reports].list_outgoing_texts(ReportRequest(map_id="cars", public=True)).texts
    found = {each.id: [detail.kind for detail in each.details] for each in texts}
    assert found == {held: ["phone", "address"], quoted: [], node_id: ["name"]}


def test_findings_hold_no_words_and_go_with_their_post(store, database):
    voice = say(store, "p", RING, into=None)
    node_id = store.accept(voice)
    choose(store, voice, clear=["07700 900123"])
    choose(store, node_id, "node", mask=["12 Imaginary Close"])
    everything(store)

    def rows():
        with database.reading() as connection:
            return [
                row for table in (findings, quoting_choices) for row in connection.execute(table.select())
            ]

    assert len(rows()) == 4
    assert "900123" not in str(rows())
    assert "Imaginary" not in str(rows())
    store.send(post("p", deleted=True))
    assert rows() == [("cars", "node", node_id, None, False, [], [])]


def test_without_the_model_nothing_unchecked_goes_out_and_the_error_says_why(tmp_path):
    with open_store(tmp_path, finder=DetailFinder(ModelSettings(model_dir=tmp_path))) as store:
        store.import_map()
        voice = say(store, "p", CHILD, into=None)
        store.accept(voice)
        for ask in (
            *(lambda to=to: written(store, to) for to in FORMATS),
            lambda: exported(store),
            lambda: store.services[Screening].get_text(TextRequest(map_id="cars", kind="voice", id=voice)),
        ):
            with pytest.raises(Outage, match=r"checked for personal details.*argraft model download"):
                ask()


def test_a_masked_export_neither_rewords_its_node_nor_brings_it_back_once_erased(store):
    node_id = store.accept(say(store, "p", CHILD, into=None))
    file = store.services[Reports].get_outgoing_map(ReportRequest(map_id="cars")).map
    store.import_map(file)
    assert store.tree()[node_id].text == CHILD
    assert "Ellie" not in everything(store)
    store.send(post("p", deleted=True))
    store.import_map(file)
    assert "The smog keeps" not in store.map().model_dump_json()


def test_a_masked_export_with_no_ids_changes_nothing(store):
    store.accept(say(store, "p", CHILD, into=None))
    store.accept(say(store, "q", "Soot is bad, as kestrel_77 says.", into=None))
    store.send(post("r", "Thanks.", author="kestrel_77"))
    store.edit("reword", "1.1", text=RING)
    before = {key: node.text for key, node in store.tree().items()}
    file = store.services[Reports].get_outgoing_map(ReportRequest(map_id="cars")).map
    assert sum("[" in node.text for node in file.nodes) == 3

    ids = {node.id: f"n{number}" for number, node in enumerate(file.nodes)}
    numbered = [
        node.model_copy(update={"id": ids[node.id], "parent_id": ids.get(node.parent_id)})
        for node in file.nodes
    ]
    store.import_map(file.model_copy(update={"nodes": numbered}))
    assert {key: node.text for key, node in store.tree().items()} == before
    assert "900123" not in exported(store)


def test_attributes_and_respondents_give_nobody_away(store):
    own = [{"Contact": "jo@example.org"}, {"Contact": "07700 900123"}, {"Contact": "LS6 2AB"}]
    attributes = [*own, *[{"Contact": "none"}] * 10, *[{"Contact": "M1 1AE"}] * 11]
    voices = store.send(
        *(
            post(f"p{n}", f"Soot is bad, reason {n}.", respondent=f"jane_doe_{n}", attributes=each)
            for n, each in enumerate(attributes)
        )
    )
    store.decide("merge", *voices, into_id="1.1")
    shown = "".join(written(store, to) for to in FORMATS) + public(store) + report_of(store).model_dump_json()
    assert not [each for each in ("jo@example", "900123", "LS6", "jane_doe") if each in shown]
    assert "M1 1AE" in public(store)
    assert all(each in written(store, "csv", authors=True) for each in ("jo@example.org", "jane_doe_1"))


def test_a_comment_that_was_only_ticked_in_the_sample_is_screened_too(store):
    store.send(post("p", RING[:-1], author="kestrel_77", url="https://forum.test/u/kestrel_77/1"))
    say(store, "q", "Soot is everywhere, as kestrel_77 says.")
    store.read_sample({each.post_id: ["1.1"] for each in store.sample().posts})
    shown = "".join(written(store, to) for to in FORMATS) + exported(store) + public(store)
    assert store.count("1.1").confirmed == 2
    assert not [each for each in ("900123", "Imaginary", "kestrel") if each in shown]
