"""What was erased stays so through imports and restores. The posts are model-written."""

import json
from datetime import UTC, datetime

import pytest
from click.testing import CliRunner
from sqlalchemy import text

from argraft_cli.main import argraft
from argraft_core.api.accounts import (
    CredentialCheck,
    NewToken,
    NewUser,
    SignInRequest,
    TokenRequest,
    UserChange,
)
from argraft_core.api.maps import MapRequest
from argraft_core.api.publishing import KeyRequest, Publishing, PublishRequest, RevokeRequest
from argraft_core.errors import BadInput, NotFound, Unauthenticated
from argraft_core.maps import Citation, Node
from argraft_core.record import Empty
from argraft_maps.privacy.own_words import PLACEHOLDER
from argraft_maps.settings import MapsSettings
from argraft_maps.store.database import connect, open_database
from argraft_maps.tree.rules import new_node_id
from support.erasing import FORMATS, NAME, erase, expire, exported, left_of
from support.store import CARS, at, open_store, post

CLAIM = "My zebra coughs (loudly) whenever *lorries* pass our door."
ADDRESS = "https://forum.test/u/zofia/posts/(17)?é"
THE_MAP = MapRequest(map_id="cars")


def accepted(store):
    return store.accept(*store.send(post("p", CLAIM, author=NAME, url=ADDRESS, created_at=at(0))))


def run(*arguments, data, url=None):
    arguments = [*map(str, arguments), "--data", str(data)]
    return CliRunner().invoke(argraft, arguments, env={"ARGRAFT_DATABASE_URL": url}, catch_exceptions=False)


def test_an_old_export_brings_back_neither_words_nor_address_in_any_format(store, database):
    node_id = accepted(store)
    (child_id,) = store.add_node(node_id, "Vets confirm it.").node_ids
    files = [exported(store, format) for format in FORMATS]
    assert all("zebra" in str(file) and "zofia" in str(file) for file in files)
    erase(store)
    for wording in (PLACEHOLDER, "Fumes harm pets."):
        store.edit("reword", node_id, text=wording)
        tree = store.tree()
        for file in files:
            store.import_map(file)
            assert left_of(database, "zebra", "zofia") == []
            assert store.tree() == tree and tree[child_id].parent_id == node_id

    store.maps.delete_map(THE_MAP)
    for number, file in enumerate(files):
        report = store.import_map(file.model_copy(update={"id": f"copy{number}"}))
        flags = store.maps.get_map(MapRequest(map_id=report.map_id)).flags
        assert (report.erased, list(flags.values())) == (1, ["erased"])
    assert left_of(database, "zebra", "zofia") == []


@pytest.mark.parametrize("has_expired", [False, True])
def test_an_export_that_came_back_earlier_leaves_no_address(store, database, has_expired):
    sent = post("p", CLAIM, author=NAME, url=ADDRESS, created_at=at(0))
    store.decide("merge", *store.send(sent), into_id="1.2")
    file = exported(store, "xaif")
    if has_expired:
        expire(store)
    store.import_map(file)
    assert store.tree()["1.2"].citations == []
    erase(store)
    assert left_of(database, "zebra", "zofia") == []


def test_an_address_that_a_file_gave_before_its_post_came_goes_with_the_post(store, database):
    sources = [Citation(url=ADDRESS), Citation(url="https://vets.test/report")]
    cited = CARS.nodes[-1].model_copy(update={"citations": sources})
    store.import_map(CARS.model_copy(update={"nodes": [*CARS.nodes[:-1], cited]}))
    store.decide("merge", *store.send(post("p", CLAIM, url=ADDRESS)), into_id=cited.id)
    store.send(post("p", deleted=True))
    assert (left_of(database, "zofia"), store.tree()[cited.id].citations) == ([], sources[1:])


def test_an_erased_title_and_a_sentence_that_the_file_added_to_stay_out(store, database):
    accepted(store)
    store.configure(title=CLAIM)
    file = store.map().map
    longer = [node.model_copy(update={"text": f"{node.text} So say many."}) for node in file.nodes]
    erase(store)
    store.import_map(file.model_copy(update={"nodes": longer}))
    assert left_of(database, "zebra") == []
    assert store.tree()["1.2"].text.endswith("So say many.")


def test_words_that_stand_in_a_map_by_right_survive_its_own_export(store):
    node_id = accepted(store)
    store.decide("merge", *store.send(post("twin", CLAIM)), into_id=node_id)
    erase(store)
    store.edit("reword", node_id, text=CLAIM)
    assert store.import_map(exported(store, "kialo")).erased == 0
    assert (store.tree()[node_id].text, store.map().flags) == (CLAIM, {})


def test_a_restored_store_has_nothing_published(store, tmp_path, database_url):
    publishing = store.services[Publishing]
    key = publishing.publish(PublishRequest(map_id="cars", actor="ann")).key
    run("backup", tmp_path / "backup", data=tmp_path, url=database_url)
    publishing.revoke(RevokeRequest(map_id="cars", actor="ann"))
    said = run("restore", tmp_path / "backup", data=tmp_path / "new").stderr
    with open_store(tmp_path / "new") as restored:
        with pytest.raises(NotFound):
            restored.services[Publishing].find_publication(KeyRequest(key=key))
        assert restored.services[Publishing].publish(PublishRequest(map_id="cars", actor="ann")).key != key
    assert "publish" in said and "argraft erasures" in said


def test_the_erasures_since_a_backup_are_applied_to_what_it_restores(tmp_path, database_url):
    old, backup, erasures = tmp_path / "old", tmp_path / "backup", tmp_path / "erasures"
    late = post("late", "Giraffes wheeze at night.", created_at=at(2))
    with open_store(old) as store:
        store.import_map()
        node_id = accepted(store)
        store.send(post("reply", f"[quote={NAME}]{CLAIM}[/quote]No!"), post("single", "Okapis sneeze."))
        run("backup", backup, data=old)
        store.accept(*store.send(late))
        file = exported(store, "markdown")
        store.send(post("single", deleted=True), post("late", deleted=True))
        erase(store)
    run("erasures", "save", erasures, data=old)
    words = ["zebra", "zofia", "okapis", "giraffes"]
    assert not [word for word in words if word in erasures.read_text().lower()]

    # A list is added to, so a store that knows less takes nothing from it.
    run("restore", backup, data=tmp_path / "other")
    counts = run("erasures", "save", erasures, data=tmp_path / "other").stdout
    assert json.loads(counts) == {"posts": 3, "authors": 1}

    where = {"data": tmp_path, "url": database_url}
    run("restore", backup, **where)
    assert json.loads(run("erasures", "apply", erasures, **where).stdout)["posts"] == 2
    with (
        open_store(tmp_path, database_url) as restored,
        connect(tmp_path, MapsSettings(database_url=database_url)) as database,
    ):
        restored.send(late)
        restored.import_map(file)
        assert left_of(database, *words) == []
        assert restored.map().flags[node_id] == "erased"

        # What was written or restored since is no part of those erasures.
        restored.send(
            post("single", "Okapis sneeze.", restored_at=at(9)), post("new", "I am back.", author=NAME)
        )
        assert json.loads(run("erasures", "apply", erasures, **where).stdout)["posts"] == 0
        assert restored.pending() == ["I am back.", "Okapis sneeze."]

    erasures.write_text(erasures.read_text()[:-9])
    for damaged in (erasures, backup):
        with pytest.raises(BadInput, match="is damaged, or is no list of erasures"):
            run("erasures", "apply", damaged, **where)


@pytest.mark.parametrize("database_url", ["postgresql"], indirect=True)
@pytest.mark.parametrize("by_an_earlier_release", [False, True])
def test_postgresqls_statistics_keep_no_text_or_author(
    store, database, tmp_path, database_url, by_an_earlier_release
):
    for found in store.send(*(post(f"p{n}", CLAIM, author=NAME, url=ADDRESS) for n in range(3)))[:2]:
        store.accept(found, reason=CLAIM)
    with database.writing() as connection:
        if by_an_earlier_release:
            connection.exec_driver_sql("ALTER TABLE posts ALTER COLUMN text SET STATISTICS -1")
        connection.exec_driver_sql("ANALYZE")
    erase(store)
    with open_database(tmp_path, MapsSettings(database_url=database_url)) as again, again.reading() as read:
        held = str(read.execute(text("SELECT s::text FROM pg_stats s WHERE schemaname = 'public'")).all())
    assert "cars" in held and "zebra" not in held and "zofia" not in held.lower()


@pytest.mark.parametrize(
    ("sent", "is_erased"),
    [
        ({"text": CLAIM.replace("door.", "door!"), "created_at": at(0)}, True),
        ({"text": CLAIM}, True),
        ({"text": f"> {CLAIM[:-1]}!\n\nNo!"}, False),
        ({"text": CLAIM, "created_at": datetime(2100, 1, 1, tzinfo=UTC)}, False),
    ],
)
def test_a_map_that_was_drafted_from_a_post_before_it_arrived_loses_its_words(store, sent, is_erased):
    drafted = Node(id=new_node_id(), text=CLAIM, parent_id="1", relation="pro")
    store.maps.delete_map(THE_MAP)
    store.import_map(CARS.model_copy(update={"nodes": [*CARS.nodes, drafted]}))
    store.send(post("p", **sent))
    store.send(post("p", deleted=True))
    assert store.map().flags == ({drafted.id: "erased"} if is_erased else {})


@pytest.mark.parametrize("way", ["list", "--replaces", "the usual folder"])
def test_access_that_was_taken_away_since_a_backup_stays_so(tmp_path, database_url, monkeypatch, way):
    old, backup, erasures, password = tmp_path / "old", tmp_path / "backup", tmp_path / "list", "long enough"
    with open_store(old) as store:
        store.import_map()
        store.send(post("p", CLAIM))
        users = store.accounts
        users.add_user(
            NewUser(name="zofia", role="moderator", password=password, map_roles={"cars": "admin"})
        )
        users.add_user(NewUser(name="bo", role="read-only"))
        kept, revoked = (users.add_token(NewToken(name="zofia")) for _ in range(2))
        session = users.sign_in(SignInRequest(name="zofia", password=password))
        run("backup", backup, data=old)
        users.revoke_token(TokenRequest(id=revoked.id))
        users.change_user(UserChange(name="zofia", role="contributor", map_roles={"cars": "none"}))
        users.change_user(UserChange(name="zofia", password="another long one"))
        users.change_user(UserChange(name="bo", role="admin", disabled=True))
        store.send(post("p", deleted=True))
    run("erasures", "save", erasures, data=old)
    assert "zofia" not in erasures.read_text()

    where = {"data": tmp_path, "url": database_url}
    if way == "the usual folder":
        monkeypatch.setenv("ARGRAFT_DATA_DIR", str(old))
    run("restore", backup, *(["--replaces", old] if way == "--replaces" else []), **where)
    if way == "list":
        run("erasures", "apply", erasures, **where)
    with open_store(tmp_path, database_url) as restored:
        users = restored.accounts
        user = users.authenticate(CredentialCheck(kind="token", secret=kept.secret))
        assert (user.role, user.map_roles, user.has_password) == ("contributor", {}, False)
        for kind, ended in (("token", revoked), ("session", session)):
            with pytest.raises(Unauthenticated):
                users.authenticate(CredentialCheck(kind=kind, secret=ended.secret))
        bo = users.list_users(Empty()).users[0]
        assert (bo.role, bo.disabled, restored.pending()) == ("read-only", True, [])

        users.change_user(UserChange(name="zofia", role="moderator"))
        run("erasures", "apply", erasures, **where)
        assert users.authenticate(CredentialCheck(kind="token", secret=kept.secret)).role == "moderator"
