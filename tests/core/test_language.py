import pytest

from argraft_core.language import language_of


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("Die Busse sollten abends länger fahren.", "de"),
        ("Mehr Radwege", "de"),
        ("Więcej autobusów", "pl"),
        ("Cal més habitatge públic al barri.", "ca"),
        ("汽车污染空气，应该禁止。", "zh"),
        ("More buses", "en"),
        ("CONDOS", "en"),
        ("cars r bad m8 dey kill ppl innit", "en"),
        ("Idem: https://www.gemeente.example/fietspaden-in-de-binnenstad", "en"),
        ("👍🎉", "en"),
    ],
)
def test_it_is_detected(text, code):
    assert language_of(text) == code


@pytest.mark.parametrize(
    ("text", "code"), [("Ja!", "de"), ("👍", "de"), ("The buses should run later.", "en")]
)
def test_a_text_that_says_too_little_has_the_usual_one(text, code):
    assert language_of(text, usual="de") == code


@pytest.mark.parametrize(
    ("given", "code"), [("pt_BR", "pt"), (" DE-at", "de"), ("English", "fr"), ("", "fr")]
)
def test_a_given_code_wins_and_anything_else_is_passed_over(given, code):
    assert language_of("Les bus devraient rouler plus tard le soir.", given) == code
