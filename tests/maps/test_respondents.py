"""A post's side and attributes in the store. The posts are model-written."""

import pytest

from argraft_core.api.intake import Posts
from argraft_core.api.maps import MapRequest, QuestionsRequest
from argraft_core.api.privacy import Privacy
from argraft_core.errors import BadInput, Conflict, PastLimit
from support.erasing import NAME, erase, expire, keep_for, left_of
from support.store import CARS, at, post

SOOT = "Soot blackens the walls."
WHO = {"author": NAME, "respondent": "r1", "stance": "con", "attributes": {"ward": "Tanneries"}}


def test_a_new_side_or_attribute_is_stored_and_nothing_is_mined_again(store):
    store.send(post("p1", SOOT, author=NAME))
    version = store.map().version
    assert store.send(post("p1", SOOT, **WHO)) == []
    assert store.post("p1").post.model_dump().items() >= WHO.items()
    assert store.map().version == version


@pytest.mark.parametrize("text", [SOOT, ""])
@pytest.mark.parametrize("remove", [erase, expire, lambda store: store.send(post("p1", deleted=True))])
def test_attributes_go_with_erasure_and_retention(store, database, text, remove):
    store.send(post("p1", text, created_at=at(0), **WHO))
    assert left_of(database, "tanneries") == ["tanneries"]
    remove(store)
    assert left_of(database, "tanneries") == []


def test_too_many_attributes_are_refused(store):
    with pytest.raises(PastLimit, match="ARGRAFT_MAX_ATTRIBUTES"):
        store.intake.enqueue_posts(Posts(posts=[post("p1", SOOT, attributes=dict.fromkeys(range(31), "x"))]))


def ask(store, *questions, map_id="cars"):
    return store.maps.add_questions(QuestionsRequest(map_id=map_id, actor="ann", questions=questions)).maps


def test_a_question_gets_one_map_with_its_surveys_thesis_and_retention(store):
    keep_for(store, 30)
    ask(store, "Why?")
    why, how = ask(store, "How?", "why")
    assert [(m.id, m.title, m.survey, m.survey_place) for m in (why, how)] == [
        ("cars-why", "Why?", "cars", 1),
        ("cars-how", "How?", "cars", 2),
    ]
    assert (how.thesis, how.open) == (CARS.root.text, False)
    assert store.services[Privacy].get_retention(MapRequest(map_id=how.id)).days == 30
    with pytest.raises(BadInput, match="is one question"):
        ask(store, "When?", map_id=how.id)
    store.maps.delete_map(MapRequest(map_id="cars"))
    assert store.maps.get_map_summary(MapRequest(map_id=how.id)).survey is None


def test_a_question_never_takes_over_another_map(store):
    store.import_map(CARS.model_copy(update={"id": "cars-why"}))
    with pytest.raises(Conflict, match="another map"):
        ask(store, "Why?")
