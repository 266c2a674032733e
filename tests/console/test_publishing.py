"""Reports over REST and from the command, and public addresses."""

import re

import pytest
from click.testing import CliRunner

from argraft_cli.main import argraft
from argraft_core.api.intake import PostResult
from argraft_core.posts import Post
from support.embedded import eventually
from support.reports import recounted, rows_of, texts_of

SOOT, PENDING = "Soot blackens the old walls.", "Pigeons choke on the fumes."


def publish(town, **terms):
    return town.site.api.put(f"{town.route}/publication", json=terms)


@pytest.fixture
def stranger(site):
    with site.client() as client:
        yield client


@pytest.fixture
def address(town):
    town.decide(town.suggest(SOOT, {"author": "zed", "likes": 4}), "merge", into_id="air")
    town.suggest(PENDING)
    return f"/public/{publish(town).raise_for_status().json()['key']}"


def test_nothing_is_public_until_an_admin_says_so(town, stranger):
    assert town.get("/publication")["key"] == ""
    for path in ("/public/", f"/public/{town.id}", f"/public/{town.id}/map", "/public/%00"):
        assert stranger.get(path).status_code in (404, 422)


def test_a_stranger_reads_the_map_and_confirmed_quotes_and_nothing_else(town, address, stranger):
    page = stranger.get(address, params={"authors": True, "format": "csv"})
    assert SOOT in page.text
    assert "4 likes" in page.text
    assert PENDING not in page.text
    assert "zed" not in page.text
    assert page.headers["cache-control"] == "no-store"
    assert "The villages have no evening buses." in stranger.get(f"{address}/map").text
    assert stranger.post(address).status_code == 405
    assert stranger.get(f"/api/v1{town.route}/report").status_code == 401
    publish(town, authors=True)
    assert "zed" in stranger.get(address).text


def test_an_erasure_reaches_both_public_pages_at_once(site, town, address, stranger):
    town.decide(town.suggest("Children could play in the streets again."))
    assert all("Children could" in stranger.get(address + page).text for page in ("", "/map"))
    site.record(results=[PostResult(post=Post(id=key, map_id=town.id, deleted=True)) for key in ("p1", "p3")])
    for page in (stranger.get(address).text, stranger.get(f"{address}/map").text):
        assert "Children could" not in page
        assert "was deleted" not in page
        assert SOOT not in page


def test_a_public_page_is_made_again_when_votes_or_the_edition_change(site, town, address, stranger):
    assert "4 likes" in stranger.get(address).text
    post = Post(id="p1", map_id=town.id, text=SOOT, author="zed", likes=7)
    site.record(results=[PostResult(post=post, skipped="its votes alone changed")])
    assert "7 likes" in stranger.get(address).text
    site.api.put(f"{town.route}/edition", json={"summary": "Soot came first."}).raise_for_status()
    assert "Soot came first." in stranger.get(address).text


def test_the_public_map_has_counts_that_lead_back_to_the_report(town, address, stranger):
    page = stranger.get(f"{address}/map")
    target = re.search(r'<a href="([^"]+)">1 comment confirmed', page.text)[1]
    report = page.url.join(target)
    assert (report.path, "Back to the report" in page.text) == (address, True)
    assert f'id="{report.fragment}"' in stranger.get(address).text


def test_a_revoked_address_does_not_lead_a_reader_to_the_console(site, town, address, stranger):
    site.api.delete(f"{town.route}/publication").raise_for_status()
    page = stranger.get(address, headers={"Accept": "text/html"}).text
    assert "Nothing is published at this address" in page
    assert "<a " not in page


def test_the_command_writes_word_and_excel(site, town, address, tmp_path):
    env = {"ARGRAFT_URL": site.url, "ARGRAFT_TOKEN": site.add_user("read-only")[1]}
    for to in ("docx", "xlsx"):
        path = tmp_path / f"report.{to}"
        CliRunner().invoke(
            argraft, ["report", town.id, "--output", str(path)], env=env, catch_exceptions=False
        )
        assert SOOT in str(texts_of(path.read_bytes(), to))


def test_only_the_named_sites_may_embed_it(town, address, stranger):
    assert stranger.get(address).headers["content-security-policy"].endswith("frame-ancestors 'none'")
    publish(town, sites=["Town.example", "http://localhost:8080/news?page=2", ""]).raise_for_status()
    for page in (address, f"{address}/map"):
        policy = stranger.get(page).headers["content-security-policy"]
        assert policy.endswith("frame-ancestors https://town.example http://localhost:8080")
    for site in ("*", "a.example; script-src *", "a.example\r\nX: y", "javascript:alert(1)", "'self'"):
        assert "is not a site's address" in publish(town, sites=[site]).json()["detail"]


def test_a_revoked_address_never_works_again(site, town, address, stranger):
    site.api.delete(f"{town.route}/publication").raise_for_status()
    new = f"/public/{publish(town).json()['key']}"
    assert [stranger.get(path).status_code for path in (address, f"{address}/map", new)] == [404, 404, 200]
    trail = [
        (each["kind"], each["undoable"]) for each in town.get("/audit")["events"] if "publ" in each["kind"]
    ]
    assert trail == [("map_published", False), ("map_unpublished", False), ("map_published", False)]
    site.api.delete(town.route).raise_for_status()
    site.add_map(town.id)
    assert stranger.get(new).status_code == 404


def test_an_export_links_to_posts_only_when_asked_and_the_map_does_not_keep_them(site, town):
    town.decide(town.suggest(SOOT, {"url": "https://forum.example/7"}), "merge", into_id="air")
    assert "forum.example/7" not in str(town.get("/export"))
    exported = town.get("/export", post_links=True)
    assert "forum.example/7" in str(exported)
    with site.client(site.add_user("contributor")[1]) as contributor:
        for route in ("/export?post_links=true", "/post-links"):
            assert contributor.get(f"/api/v1{town.route}{route}").status_code == 403
    env = {"ARGRAFT_URL": site.url, "ARGRAFT_TOKEN": site.add_user("read-only")[1]}
    for flags in ([], ["--post-links"]):
        ran = CliRunner().invoke(argraft, ["map", "export", town.id, "--to", "json", *flags], env=env)
        assert ran.exit_code == 0
        assert ("forum.example/7" in ran.stdout) == bool(flags)
    site.api.put(town.route, json={"nodes": exported["nodes"]}).raise_for_status()
    assert town.nodes()["air"]["citations"] == []


def test_the_counts_of_really_mined_posts_follow_from_the_commands_csv(site, town):
    texts = [
        "Closing the centre to cars would make the air much cleaner for everyone.",
        "Without traffic the air in town would be far cleaner.",
        "Shops will lose their trade if customers can't drive in.",
        "Disabled people depend on their cars to reach the centre.",
        "Thanks!",
    ]
    posts = [
        {"id": f"m{n}", "map_id": town.id, "text": text, "author": f"u{n % 3}", "agrees": n, "disagrees": 1}
        for n, text in enumerate(texts)
    ]
    site.api.post("/posts", json=posts).raise_for_status()
    eventually(lambda: not town.get("/report")["incomplete"] and not town.get("/points")["waiting"])
    env = {"ARGRAFT_URL": site.url, "ARGRAFT_TOKEN": site.add_user("read-only")[1]}

    def follows():
        """The upkeep may still be scoring voices again."""
        table = CliRunner().invoke(
            argraft, ["report", town.id, "--to", "csv"], env=env, catch_exceptions=False
        )
        report = town.get("/report")
        return report["standings"] and recounted(report, rows_of(table.stdout)) == report

    eventually(follows, 30)
