"""Model-written posts in several languages, through the real models."""

import pytest
from sqlalchemy import select

from argraft_core.api.outcomes import PostsRequest
from argraft_core.api.placer import PlaceRequest, Query
from argraft_core.readings import Question
from argraft_maps.schema import voices
from argraft_models.careful import CarefulReader
from argraft_models.multilingual import load_multilingual
from argraft_models.pairs import load_pair_model
from argraft_models.settings import ModelSettings
from argraft_stream.upkeep import tend
from support.town import CHILDREN, DISABLED, TREES

BEHINDERTE = "Ein Verbot würde behinderte Menschen ausschließen, die auf ihr Auto angewiesen sind."
HANDICAPES = "Une interdiction exclurait les personnes handicapées, qui dépendent de leur voiture."
NINOS = "Sin coches, los niños podrían ir andando al colegio con mucha más seguridad."


def test_voices_in_three_languages_make_one_point_and_carry_their_languages(town):
    german, french, english, spanish = town.say(BEHINDERTE, HANDICAPES, DISABLED[2], NINOS)
    children = town.say(*CHILDREN, TREES)[0]
    said = {voice.suggestion_id: voice.language for voice in town.point_of(german).voices}
    assert said == {german: "de", french: "fr", english: "en"}
    assert town.point_of(german).stance == "con"
    assert town.point_of(spanish).id == town.point_of(children).id


def test_a_post_has_the_language_that_is_given_and_none_is_skipped(town):
    town.say("Mehr Radwege", "🚲🚲👍", f"{TREES} {BEHINDERTE} {CHILDREN[0]}")
    town.say("Ja, genau.", language="de-AT")
    posts = town.store.outcomes.list_posts(PostsRequest(map_id="cars")).posts[::-1]
    assert [each.read_in for each in posts] == ["de", "en", "en", "de"]
    assert "skipped" not in {each.outcome for each in posts}


def test_an_argument_is_placed_as_its_english_is(town):
    texts = ("Ohne Abgase wäre die Luft viel sauberer.", "Without fumes the air would be much cleaner.")
    request = PlaceRequest(map_id="cars", queries=[Query(text=text) for text in texts])
    german, english = (each.candidates[0] for each in town.placer.place(request).placements)
    assert (german.node_id, german.relation) == (english.node_id, english.relation)


def test_another_encoder_embeds_the_voices_again_and_decisions_are_kept(town, monkeypatch):
    decided, pending = town.say(BEHINDERTE, NINOS)
    town.decide("accept", [decided], text="A ban shuts disabled people out.")
    town.settle()

    def stored():
        with town.store.intake._database.reading() as connection:
            query = select(*voices.c["suggestion_id", "vector", "encoder", "lean", "status", "node_id"])
            return {row.suggestion_id: row for row in connection.execute(query)}

    before, encoder = stored(), town.placer.comparer.reader.encoder
    assert {row.encoder for row in before.values()} == {encoder.version}
    as_before = encoder.as_children
    monkeypatch.setattr(encoder, "as_children", lambda texts: as_before(texts) + 0.01)
    monkeypatch.setattr(encoder, "version", "another")
    assert town.point_of(pending)
    assert any(tend("cars", town.store.upkeep, town.placer) for _ in range(30))
    for key, row in stored().items():
        assert row.encoder == "another" and row.vector != before[key].vector
        assert row[3:] == before[key][3:]
    assert town.point_of(pending)


@pytest.mark.parametrize(
    ("text", "topic", "model"),
    [
        ("Cars should not be banned.", "Cars should be banned.", load_pair_model),
        ("Autos sollten nicht verboten werden.", "Cars should be banned.", load_multilingual),
        ("Cars should not be banned.", "Autos sollten verboten werden.", load_multilingual),
    ],
)
def test_the_second_reading_gives_a_pair_to_the_model_that_reads_both_texts(text, topic, model, monkeypatch):
    reader, chosen, read = CarefulReader(load_pair_model(ModelSettings())), model(ModelSettings()), []
    logits = chosen.logits
    monkeypatch.setattr(chosen, "logits", lambda pairs: read.extend(pairs) or logits(pairs))
    assert reader.read([Question(id="", text=text, topic=topic)])[0].stance == "con"
    assert read == [(text, topic)]
