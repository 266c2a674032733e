"""The finder, with its real model. dev.jsonl is model-written, and the rules were tuned on it."""

from pathlib import Path

import pytest

from argraft_core.api.details import FindRequest
from argraft_core.details.findings import masked
from argraft_miner.details import DetailFinder
from argraft_models.settings import ModelSettings
from benchmarks.personal_details import measure


def shown(text, **settings):
    (answer,) = DetailFinder(ModelSettings(**settings)).find_details(FindRequest(texts=[text])).texts
    return masked(text, answer.findings)


def test_the_details_of_the_dev_set_are_caught():
    figures, missed = measure(Path(__file__).with_name("dev.jsonl"))
    assert figures["address"][1] > 30
    assert len(missed) <= 3, missed


@pytest.mark.parametrize(
    "text",
    [
        "Councillor Hartley promised us a crossing, and Hartley should keep his word.",
        "Victoria Road and the Martin Luther King Bridge are jammed from 7.30-9.00 every day.",
        "Between 2010-2019 the cost rose from £1,200,000 to 2 500 000 euros, we heard on 12/03/2025.",
        "A 20 mph road is safer than a 4 lane street. It is a stupid plan.",
        "Keine Parkplätze mehr in der Altstadt. Mehr Radwege und weniger Lärm pro Kopf wären besser.",
        "Der Gemeinderat soll Laubbläser verbieten, denn Igel und Käfer brauchen Laub.",
        "Materialien",
        "The new layout is a mess - gridlocked",
        "The buses are slow. Thanks, Council.",
        "",
    ],
)
def test_what_is_no_personal_detail_stays(text):
    assert shown(text) == text


def test_in_another_language_a_known_first_name_still_shows_a_person():
    assert shown("Ich habe gestern mit Thomas Brandl über die neue Straße gesprochen.") == (
        "Ich habe gestern mit [name] über die neue Straße gesprochen."
    )


@pytest.mark.parametrize(
    "address",
    [
        "14 micklegate",
        "22 Tan y Bryn",
        "3 Clos Pen-y-Waun",
        "418 n main st",
        "1200 w 34th st",
        "7730 Paseo Del Norte",
        "88 Rancho De La Luna",
        "12½ Cedar Ave",
        "W220 N1531 Jericho Ct",
        "5521 FM 1960",
        "88-14 Northern Blvd",
        "2 Beech Copse",
        "17 orchard view",
        "al. Gen. Andersa 5/12",
        "Via G. Verdi 8",
        "Avenida 25 de Abril 140",
        "9 rue du 8 Mai 1945",
        "Karl-Marx-Str 12",
        "Váci u. 14",
        "C/Mayor 3",
        "4 Baile na Cille",
    ],
)
def test_an_address_is_masked_whole(address):
    assert shown(f"The drain outside {address} is blocked.") == "The drain outside [address] is blocked."


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("fix the potholes — {}", "deshawn"),
        ("we need a crossing. thanks, {}", "nkechi"),
        ("this is {} and i have called for weeks", "marisol ortega"),
        ("Please ring {} at 9 about the allotment.", "Bev"),
        ("The {} across the road had their cellar flooded.", "Okonkwos"),
    ],
)
def test_a_rare_word_in_a_names_place_is_a_name(text, name):
    assert shown(text.format(name)) == text.format("[name]")


def test_a_quote_tag_does_not_name_its_author():
    assert shown("[quote=user3]Buses are slow.[/quote]") == "[quote=[name]]Buses are slow.[/quote]"


def test_abuse_takes_its_sentence_and_no_more():
    assert shown("Vote no. Cllr. Hartley is a crook! So is the plan.") == (
        "Vote no. [remark about a person] So is the plan."
    )


@pytest.mark.parametrize("runtime", ["auto", "torch"])
def test_a_name_is_found_at_its_offsets_however_far_into_a_text(runtime):
    opening = "🚲 The buses are slow and dear. " * 60
    assert shown(f"{opening}Ask Graham Pike's boss.", runtime=runtime) == f"{opening}Ask [name]'s boss."
