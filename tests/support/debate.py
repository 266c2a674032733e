"""Model-written discussions with every kind of voice, for reports."""

from sqlalchemy import insert

from argraft_core.api.intake import BatchResults, PostResult
from argraft_core.api.publishing import EditionChange, Publishing
from argraft_maps.schema import map_readers, posts, signatures, voices
from argraft_maps.store.statements import upsert
from support import counting
from support.reports import skip
from support.store import at, mined, post


def say(store, post_id, text, into=None, **fields):
    ids = store.send(post(post_id, text, **fields))
    if into:
        store.decide("merge", *ids, into_id=into)
    return ids


def mark(database, *suggestion_ids, **columns):
    """As the upkeep and the second reading would."""
    with database.writing() as connection:
        own = voices.update().where(voices.c.suggestion_id.in_(suggestion_ids))
        connection.execute(own.values({"read": True} | columns))
        reader = {
            "reader": "set",
            "thesis": "",
            "answers": 0,
            "teaching": 0,
            "served_at": at(0),
            "trouble": "",
        }
        upsert(connection, map_readers, [{"map_id": "cars", **reader}])


def edit(store, **fields):
    return store.services[Publishing].change_edition(EditionChange(map_id="cars", actor="ann", **fields))


def debate(store, database):
    """Returns the node that supports 1.1."""
    asthma = store.add_node("1.1", "Fumes cause asthma.").node_ids[0]
    first = {"author": "ann", "agrees": 591, "disagrees": 399, "url": "https://f.example/1"}
    say(store, "a1", "Air is foul. Smog hangs low.", "1.1", **first)
    say(store, "a2", "My son wheezes.", asthma, author="ann", agrees=5)
    say(store, "b", "Inhalers sell well here.", asthma, author="bob", likes=4)
    say(store, "c", "Batteries emit nothing.", "1.1.1", author="cy", agrees=100, disagrees=8)
    say(store, "d", "Trade will fall.", "1.2")
    store.decide("reject", *say(store, "e", "Buy my watches.", author="eve"))
    mark(database, *say(store, "a3", "We all cough.", author="ann"), matched_node="1.1")
    mark(database, *say(store, "f", "Lungs suffer.", author="fay", agrees=50), matched_node=asthma)
    mark(database, *say(store, "n", "Air travel is dear.", author="ned"), node_1="1.1", score_1=0.9)
    mark(database, *say(store, "u", "The air show was fun.", author="una"), declined=["1.1"])
    for author, text in (("gus", "Bikes are fun."), ("hal", "Cycling is a joy."), ("ivy", "I love to ride.")):
        mark(database, *say(store, author, text, author=author), point_id="bikes", matched=True)
    mark(database, *say(store, "w", "Walking is slow.", author="wes"), point_id="bikes")
    say(store, "i", "Hello all", author="ida", likes=1)
    skip(store, "j", "it isn't English (it reads as 'de')")
    return asthma


def campaign(store, database, copies=20):
    """One letter, of which the first passage is confirmed."""
    letter = "Footfall would collapse. Think of the traders."
    first, second = say(store, "letter", letter, author="signer", stance="con")
    store.decide("merge", first, into_id="1.2")
    ids = [f"copy {number}" for number in range(1, copies)]
    counting.store_unmined(store, [post(each, letter, author=each, stance="con") for each in ids])
    rows = [
        {"map_id": "cars", "suggestion_id": key, "post_id": each, "speaker": each}
        for key in (first, second)
        for each in ids
    ]
    with database.writing() as connection:
        connection.execute(insert(signatures), rows)
        connection.execute(posts.update().where(posts.c.id.in_([*ids, "letter"])).values(campaign="letter"))


def consultation(store, database):
    """The debate, a campaign, and 60 answers from four wards, with a sample and a node that came part-way."""
    debate(store, database)
    campaign(store, database)
    wards = ["North"] * 28 + ["South"] * 20 + ["Quay"] * 7 + ["Mill"] * 5

    def fields(number):
        return {
            "respondent": f"r{number}",
            "stance": "con" if number % 3 else "pro",
            "attributes": {"ward": wards[number]},
        }

    answers = [post(str(each), f"Answer number {each} is mine.", **fields(each)) for each in range(60)]
    for number, voice in enumerate(store.send(*answers)):
        mark(database, voice, matched_node=["1.1", "1.2", "1.2", None][number % 4])
    cut = mined(post("long", "One thing.", author="org")).model_copy(update={"left_out": 4})
    ticked = PostResult(post=post("tick", "", respondent="tick", stance="pro"))
    store.intake.record_results(BatchResults(results=[cut, ticked, PostResult(post=post("na", "n/a"))]))
    with database.writing() as connection:
        connection.execute(posts.update().where(posts.c.id == "na").values(outcome="no_answer"))
    counting.seed_sample(database, 1)

    def truth(post_id):
        number = int(post_id) if post_id.isdigit() else 4
        return [["1.1"], ["1.2"], ["1.2", "1.1.1"], [late], []][number % 5]

    late = None
    counting.read(store, 25, truth)
    late = store.add_node("1.2", "Parking brings trade.").node_ids[0]
    counting.read(store, 35, truth)
