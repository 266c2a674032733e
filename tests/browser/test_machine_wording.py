"""A stand-in plays the language model. The rest is real."""

import pytest
from playwright.sync_api import expect

from support.browsing import button, on, press
from support.chat import CLAIM, VOICES, saying
from support.consultation import QUESTION, WISHES
from support.embedded import eventually
from support.seeded_points import make_point
from support.site import SeededMap, running_site
from support.web import web_server

pytestmark = pytest.mark.browser

KEY = "sk-a-key-for-tests"


@pytest.fixture(scope="module")
def model():
    with web_server() as server:
        yield server


@pytest.fixture(scope="module")
def site(tmp_path_factory, model):
    env = {"URL": model.url, "MODEL": "small", "KEY": KEY, "POINTS": "1"}
    env = {f"ARGRAFT_WORDING_{name}": value for name, value in env.items()} | {"ARGRAFT_LOG_LEVEL": "debug"}
    with running_site(tmp_path_factory.mktemp("wording") / "data", env) as site:
        yield site
    assert KEY not in site.server.log.read_text()


def test_a_machine_wording_is_marked_until_a_person_accepts_it(site, model, visit, town):
    model.answer = lambda asked: (401, f"Wrong key {KEY}")
    point, _ = make_point(town, *VOICES)
    page = visit("/settings", town, role="admin")
    expect(page.get_by_text(f"posts will be sent to {model.url}")).to_be_visible()
    expect(page.get_by_text("It is not this site's second reader.")).to_be_visible()
    assert not model.asked
    button(page, "Turn on, and send text").click()
    expect(button(page, "Turn off")).to_be_visible()

    eventually(lambda: town.get("/wording")["trouble"])
    page = visit("/points", town)
    on(page, point)
    expect(page.get_by_text("No machine wordings for now")).to_contain_text("401")
    expect(page.locator(".machine")).to_have_count(0)
    model.answer = saying(CLAIM)
    eventually(lambda: (status := town.get("/wording"))["offered"] + status["refused"])

    page.reload()
    on(page, point)
    wording, mark = page.get_by_label("The wording", exact=True), page.locator(".tally .machine")
    expect(wording).to_have_value(CLAIM)
    expect(mark).to_have_text("Machine-worded")
    expect(page.locator(".list .machine")).to_have_count(1)
    expect(page.locator(".voice")).to_have_count(len(VOICES))
    press(page, "w")
    expect(wording).not_to_have_value(CLAIM)
    expect(mark).to_have_count(0)
    page.get_by_role("button", name=f"Machine-worded {CLAIM}").last.click()
    expect(mark).to_be_visible()
    press(page, "a")
    expect(page.locator("#toast")).to_contain_text("Accepted")
    assert CLAIM in [node["text"] for node in town.nodes().values()]
    assert f"{CLAIM} (machine-worded)" in site.api.get(f"{town.route}/report?format=markdown").text


def test_a_themes_name_is_offered_beside_the_drafted_one(site, model, visit):
    model.answer, town = saying("Bus services"), SeededMap(site, "wishes")
    site.api.post("/maps", json={"id": town.id, "question": QUESTION, "open": True}).raise_for_status()
    posts = [{"id": number, "map_id": town.id, "text": text} for number, text in enumerate(WISHES)]
    site.api.post("/posts", json=posts).raise_for_status()
    site.api.put(f"{town.route}/wording", json={"on": True, "address": model.url}).raise_for_status()
    page = visit("/draft", town)
    buses = page.locator(".theme").filter(has=page.get_by_label("Take: Buses", exact=True))
    expect(buses.locator(".machine")).to_be_visible()
    button(buses, "Use “Bus services”").click()
    renamed = page.locator(".theme").filter(has=page.get_by_label("Take: Bus services", exact=True))
    expect(renamed.get_by_label("Theme's name")).to_have_value("Bus services")
    page.get_by_role("button", name="nodes into the map").click()
    expect(page.get_by_text("The map has")).to_be_visible()
    assert "Bus services (machine-worded)" in site.api.get(f"{town.route}/report?format=markdown").text


def test_a_voice_is_translated_into_the_browsers_language_on_request(site, model, visit, town):
    model.answer = saying("Viele behinderte Menschen sind auf ihr Auto angewiesen.")
    point, _ = make_point(town, VOICES[0])
    site.api.put(f"{town.route}/wording", json={"on": True, "address": model.url}).raise_for_status()
    page = visit("/points", town)
    on(page, point)
    expect(page.locator(".voice bdi[lang=en]")).to_have_text(VOICES[0])
    expect(button(page, "Translate")).to_have_count(0)
    page.add_init_script("Object.defineProperty(navigator, 'language', { value: 'de-AT' })")
    page.reload()
    on(page, point)
    button(page, "Translate").click()
    expect(page.locator(".translation")).to_contain_text("Machine translation Viele", timeout=30_000)
    expect(page.locator(".voice bdi[lang=en]")).to_be_visible()
