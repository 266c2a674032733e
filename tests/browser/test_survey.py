"""A survey's file, through the console alone."""

import pytest
from playwright.sync_api import expect

from support.browsing import button
from support.site import NODES
from support.surveys import CLOSED, GAINS, LOSSES, PARK

pytestmark = pytest.mark.browser


def test_a_survey_is_proposed_asked_about_and_sent_as_one(site, visit):
    town = site.add_map(nodes=NODES[:1])
    page = visit("/draft", town, role="admin")
    content = PARK.replace("Don't know", "<b>Later</b>").encode()
    page.get_by_label("A file of comments").set_input_files(
        {"name": "park.csv", "mimeType": "text/csv", "buffer": content}
    )
    for name in (GAINS, LOSSES, "Ward"):
        expect(page.get_by_role("checkbox", name=name)).to_be_checked()
    expect(page.get_by_label("Closed question")).to_have_value(CLOSED)
    page.get_by_role("group", name="“<b>Later</b>” in 1 row").get_by_label("Against").check()
    expect(page.get_by_text("6 read, 1 skipped (1 without text), 0 failed")).to_be_visible()
    button(page, "Send").click()

    questions = page.get_by_role("region", name="Questions")
    expect(questions.get_by_role("listitem")).to_contain_text([f"{GAINS} 3 answers", f"{LOSSES} 2 answers"])
    post = site.api.get(f"{town.route}-what-would-we-gain/posts/A3").json()["post"]
    assert (post["stance"], post["attributes"]) == ("con", {"Ward": "007"})
