from concurrent.futures import ThreadPoolExecutor

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import event, text

from argraft_core.api.intake import BatchResults, Posts
from argraft_core.errors import BadInput, Outage
from argraft_core.limits import Limits
from argraft_core.troubles import TroubleSettings
from argraft_maps.intake.calls import IntakeCalls
from argraft_maps.schema import metadata
from argraft_maps.settings import MapsSettings
from argraft_maps.store.database import describe_store
from support.store import mined, open_store, post


def test_the_migrations_give_the_declared_schema(database):
    with database.reading() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_a_store_from_a_newer_release_is_refused(database, tmp_path, database_url):
    with database.writing() as connection:
        connection.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    with pytest.raises(BadInput, match="newer"), open_store(tmp_path, database_url):
        pass


def test_two_replicas_that_record_the_same_posts_at_once_store_them_once(store, tmp_path, database_url):
    sent = [post(f"p{number}", "One. Two.") for number in range(10)]
    with open_store(tmp_path, database_url) as replica, ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda each: each.send(*sent), [store, replica] * 2))
    assert (store.status().suggestions, len(store.trail())) == (20, 21)


def test_a_batch_takes_as_many_statements_whatever_its_size(store, database):
    intake, statements = IntakeCalls(database, Limits(), TroubleSettings()), []
    event.listen(database.engine, "before_cursor_execute", lambda *call: statements.append(call[2]))

    def statements_for(size, text):
        sent = [post(f"{size}-{number}", text, author=f"user{number}") for number in range(size)]
        statements.clear()
        intake.record_results(BatchResults(results=[mined(each, duplicate_of="1.1") for each in sent]))
        return len(statements)

    for version in ("One. Two. Three.", "Two. Three. Four."):
        assert statements_for(1, version) == statements_for(64, version) <= 25
    assert store.status().suggestions == 4 * 65


def test_only_its_owner_may_read_a_new_store(tmp_path):
    with open_store(tmp_path / "new") as store:
        store.import_map()
        files = [tmp_path / "new", *(tmp_path / "new").iterdir()]
        assert [file.stat().st_mode & 0o077 for file in files] == [0] * 5


@pytest.mark.parametrize("database_url", [None])
def test_a_full_disk_is_an_outage_that_stores_nothing(store, database):
    store.intake.enqueue_posts(Posts(posts=[post("small", "One."), post("big", "A long claim. " * 7000)]))
    entries, before = store.inbox(), store.status()
    batch = BatchResults(results=[mined(e.post) for e in entries], inbox_ids=[e.id for e in entries])
    # SQLite fails past this limit just as it does on a full disk.
    event.listen(database.engine, "checkout", lambda sqlite, *_: sqlite.execute("PRAGMA max_page_count=1"))
    with pytest.raises(Outage, match="full"):
        IntakeCalls(database, Limits(), TroubleSettings()).record_results(batch)
    assert store.status() == before
    store.intake.record_results(batch)
    assert store.status().posts_done == 2


def test_a_lost_database_is_an_outage_and_work_resumes_by_itself(postgres_server, tmp_path):
    with open_store(tmp_path, postgres_server.new_database()) as store:
        store.import_map()
        store.intake.enqueue_posts(Posts(posts=[post("p", "One.")]))
        postgres_server.stop()
        try:
            with pytest.raises(Outage):
                store.intake.enqueue_posts(Posts(posts=[post("q", "Two.")]))
        finally:
            postgres_server.start()
        store.drain()
        assert store.pending() == ["One."]


def test_a_bad_url_is_refused_without_being_repeated(tmp_path, monkeypatch):
    monkeypatch.setenv("ARGRAFT_DATABASE_URL", "mysql://ann:hunter2@127.0.0.1/x")
    with pytest.raises(BadInput, match="postgresql://") as refusal:
        describe_store(tmp_path, MapsSettings())
    assert "hunter2" not in str(refusal.value)
