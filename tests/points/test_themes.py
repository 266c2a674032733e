"""An open question's themes and proposals, with the real models. The comments are model-written."""

import pytest

from argraft_core.api.drafts import NewDraftRequest
from argraft_core.phrasebook import phrasebook
from argraft_points.theme_names import phrases_in
from support.consultation import BY_THEME, CHATTER, WISHES
from support.drafting import Consultation

SHOPS_AND_WASTE = [
    "The east side needs a grocery store.",
    "Open a grocery store that we can walk to.",
    "We have only one grocery store, and it is dear.",
    "Grocery stores should stay open later.",
    "Collect the recycling every week.",
    "Flats need bins for recycling too.",
    "The council should add glass to the recycling.",
]


def themes_of(draft):
    names = {node.id: node.text for node in draft.nodes if node.relation is None}
    homes = {}
    for node in draft.nodes:
        homes[node.id] = homes.get(node.parent_id, node.id)
    return {
        name: {voice.text for node in draft.nodes if homes[node.id] == key for voice in node.voices}
        for key, name in names.items()
    }


def test_short_wishes_count_and_are_gathered_under_named_themes(site):
    asked = Consultation(site, [*WISHES, *CHATTER])
    assert [result.post.text for result in asked.results if result.suggestions] == WISHES
    draft = asked.draft()
    themes = themes_of(draft)
    assert len(themes) == len(BY_THEME)
    for word, texts in BY_THEME.items():
        (under,) = (own for name, own in themes.items() if word in name.lower().split())
        assert under <= set(texts)
        assert len(under) >= len(texts) - 2
    (objection,) = (node for node in draft.nodes if node.relation == "con")
    assert objection.text == "No more parking in the centre."
    assert "parking" in next(node.text for node in draft.nodes if node.id == objection.parent_id).split()
    assert len(asked.draft(nodes=10).nodes) < 10


def test_a_theme_holds_one_subject_and_is_named_by_one_phrase(site):
    themes = themes_of(Consultation(site, [*WISHES, *SHOPS_AND_WASTE]).draft())
    assert themes["Grocery stores"] == set(SHOPS_AND_WASTE[:4])
    assert themes["Recycling"] == set(SHOPS_AND_WASTE[4:])


def test_a_name_is_a_noun_phrase_that_could_be_a_heading():
    texts = [
        "Our town needs a store with bike lanes near it.",
        "Bike lanes keep a store alive, and the town should plant trees.",
        "I would love a store in town. Canadians plant too little.",
        "Canadians should plant more, as Canadians used to.",
        "Ask Canadians.",
    ]
    assert [each.name for each in phrases_in(texts, range(5), {"canada"})] == ["Bike lanes"]
    assert phrases_in(texts[:2], ["ann", "ann"], ()) == []


def test_the_same_comments_give_the_same_draft_in_any_map_and_order(site):
    posts = [{"id": f"c{n}", "text": text} for n, text in enumerate([*WISHES, *SHOPS_AND_WASTE])]

    def outline(posts):
        asked = Consultation(site, posts)
        # Clustering breaks its ties by this order.
        material = asked.calls.get_draft_material(NewDraftRequest(map_id=asked.id))
        nodes = asked.draft(nodes=20).nodes
        return [each.wording for each in material.voices], [(each.text, each.voice_count) for each in nodes]

    assert outline(posts) == outline(posts[::-1])


def test_a_proposal_keeps_the_sentence_that_asks_for_something(site):
    comment = "Build a bypass. Traffic is terrible on the main road at rush hour."
    assert [node.text for node in Consultation(site, [comment]).draft().nodes] == [comment]


def test_each_of_the_most_agreed_statements_is_a_proposal_with_its_own_votes(site):
    votes = {
        "Plant more trees in the parks.": (710, 290),
        "The parks need more trees for shade.": (550, 450),
        "Sheltered housing for older residents": (90, 10),
        "Bus fares should be cheaper.": (2, 0),
    }
    posts = [
        dict(zip(("text", "agrees", "disagrees"), (t, *votes.get(t, (4, 6))), strict=True)) for t in WISHES
    ]
    nodes = Consultation(site, posts).draft(nodes=14).nodes
    firsts = {node.voices[0].text: node.voices[0].votes for node in nodes if node.voices}
    for text, cast in list(votes.items())[:3]:
        assert (firsts[text].agrees, firsts[text].disagrees) == cast


@pytest.mark.parametrize(
    ("language", "texts", "names"),
    [
        (
            "de",
            [
                "Die Stadt muss leistbare Wohnungen bauen.",
                "Wir sollten leistbare Wohnungen bauen und Radwege sanieren.",
                "Radwege fehlen, die Stadt muss sie bauen.",
                "Die Stadt braucht Radwege.",
            ],
            {"Leistbare Wohnungen", "Radwege"},
        ),
        (
            "fr",
            [
                "Il faut des places de jeux.",
                "L'école manque de places de jeux.",
                "Agrandir l'école.",
                "Vive l’école",
            ],
            {"Places de jeux", "École"},
        ),
        (
            "sv",
            [
                "Vi vill ha cykelvägar.",
                "Det är ont om cykelvägar",
                "Fler cykelvägar, det vill vi. Det är allt.",
            ],
            {"Cykelvägar"},
        ),
        (
            "zh",
            [
                "我覺得應該替乘客保險",
                "我覺得保險費太貴",
                "司機應該買保險",
                "我覺得計程車太少",
                "計程車很貴",
                "搭計程車",
            ],
            {"保險", "計程車"},
        ),
        ("ja", ["駐輪場が足りない", "駅に駐輪場を", "駐輪場は高い"], {"駐輪場"}),
    ],
)
def test_names_are_found_in_other_languages_with_a_folder_or_without(language, texts, names):
    assert {each.name for each in phrases_in(texts, range(6), (), phrasebook(language))} == names


def test_a_statement_that_was_voted_on_is_one_proposal_in_the_words_that_ask(site):
    wish = "The council should build a swimming pool."
    text = f"Traffic on the ring road is terrible.\n\n{wish}"
    assert len(Consultation(site, [text]).draft().nodes) == 2
    voted = Consultation(site, [{"text": text, "agrees": 40, "disagrees": 3}])
    assert [node.text for node in voted.draft().nodes] == [wish]


def test_the_place_that_is_asked_about_is_no_theme_under_its_name_or_its_initials(site):
    local = [
        "Port Ellis should be proud of its past.",
        "Make Port Ellis known abroad.",
        "Visitors should flock to Port Ellis.",
        "Port Ellis deserves a better name.",
        "PE should be famous.",
        "Put PE on the map.",
    ]
    assert "Port Ellis" not in themes_of(Consultation(site, [*WISHES, *local]).draft())


def test_a_complaint_is_no_objection_to_a_wish_for_less_of_the_same(site):
    taxes = ["Please lower taxes.", "The council should lower taxes.", "We pay too many taxes."]
    draft = Consultation(site, [*WISHES, *taxes]).draft()
    assert [node.text for node in draft.nodes if node.relation == "con"] == ["No more parking in the centre."]
