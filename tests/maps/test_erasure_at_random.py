"""Whatever was done with a post's words, its deletion leaves no five in a row, nor its particulars."""

import random
import re
from collections import defaultdict
from contextlib import suppress

import pytest
from sqlalchemy import select

from argraft_core.api.drafts import CodebookRequest, DraftCorrection, DraftOutline, NewTheme
from argraft_core.api.intake import BatchResults
from argraft_core.api.maps import MapRequest
from argraft_core.api.outbox import OutboxRequest
from argraft_core.api.points import PointsRequest, VoicesDecision
from argraft_core.api.publishing import EditionChange, Publishing, PublishRequest
from argraft_core.api.reports import ReportRequest, Reports
from argraft_core.drafts import Basis, Outline, OutlineNode
from argraft_core.errors import BadInput, Conflict, NotFound
from argraft_core.limits import Limits
from argraft_core.maps import question_map
from argraft_core.tree import check_map
from argraft_formats.maps import write_map
from argraft_maps.privacy.erasure_lists import apply_erasures, save_erasures
from argraft_maps.schema import metadata, node_revisions, readings, suggestions, voices
from argraft_maps.settings import MapsSettings
from argraft_maps.store.backup import restore_backup, write_backup
from argraft_maps.store.database import connect
from support.automatic import Moderated
from support.drafting import Drafting
from support.dumps import dump_of
from support.erasing import FORMATS, expire, exported
from support.readers import SetReader, read
from support.reports import written
from support.store import at, open_store, post, results_of

STEPS = 70
# They keep a deleted post's id, and nothing that came from it.
WITH_TOMBSTONES = {"events", "suggestions"}
STOCK_PHRASES = ["at the end of the day", "there is no doubt at all that", "as far as anyone can tell"]


def runs(text):
    words = re.findall(r"\w+", text.lower())
    return {tuple(words[start : start + 5]) for start in range(len(words) - 4)}


def particulars_of(post_id):
    return {
        "url": f"https://forum.test/{post_id}/page",
        "author": f"{post_id}'s author",
        "respondent": f"{post_id}'s respondent",
        "attributes": {"ward": f"{post_id}'s ward"},
    }


def particulars_in(text, post_ids):
    return [
        each for key in post_ids for each in (f"/{key}/page", f"{key}'s ") if re.search(rf"\b{each}", text)
    ]


class Forum:
    """Posters who quote, and a moderator who copies their words into everything."""

    def __init__(self, store, database, seed):
        self.store, self.database, self.random = store, database, random.Random(seed)
        self.exports, self.deleted, self.imports = [], set(), 0
        self.versions = defaultdict(list)
        self.runs_of_deleted = set()
        # Runs that the map had before a post had them.
        self.the_maps_own = set()
        self.node_ids = list(store.tree())
        self.suggestion_ids, self.actions = [], []
        self.posts = self.erasures = self.points_decided = 0
        self.typed = []

    def words(self, least, most):
        return " ".join(f"w{self.random.randrange(10**6)}" for _ in range(self.random.randint(least, most)))

    def borrowed(self):
        """Some words of a standing post, in any of its versions."""
        if not self.versions:
            return self.words(5, 9)
        words = re.findall(r"\w+", self.random.choice(self.versions[self.standing_post()]))
        start = self.random.randrange(max(1, len(words) - 5))
        return " ".join(words[start : start + self.random.randint(5, 14)])

    def wording(self):
        parts = [self.borrowed(), self.words(2, 20), self.borrowed().upper(), self.words(2, 6)]
        self.typed.append(", ".join(self.random.sample(parts, self.random.randint(1, 3))))
        return self.typed[-1]

    def standing_post(self):
        return self.random.choice(list(self.versions))

    def node(self):
        tree = self.store.tree()
        return self.random.choice([each for each in self.node_ids if each in tree])

    def write(self, post_id, kept=()):
        quoted_node = " ".join(re.findall(r"\w+", self.store.tree()[self.node()].text))
        stock = f"{self.random.choice(STOCK_PHRASES)} {self.words(3, 6)}"
        parts = [self.words(6, 12), self.words(6, 12), self.words(2, 4), stock, self.borrowed(), quoted_node]
        sentences = [f"{each}{self.random.choice('..!')}" for each in self.random.sample(parts, 3)]
        self.send(post_id, " ".join([*kept, *sentences]))

    def send(self, post_id, text):
        self.the_maps_own |= (runs(text) & runs(dump_of(self.database))) - self.standing_runs()
        self.versions[post_id].append(text)
        sent = post(post_id, text, created_at=at(0), **particulars_of(post_id))
        (result,) = results_of([sent], self.store.contexts(sent))
        self.store.intake.record_results(BatchResults(results=[result]))
        self.suggestion_ids += [each.id for each in result.suggestions]

    def standing_runs(self):
        return {run for texts in self.versions.values() for text in texts for run in runs(text)}

    def post(self):
        self.posts += 1
        self.write(f"p{self.posts}")

    def sign(self):
        """Another's letter, perhaps with a sentence of one's own."""
        self.posts += 1
        added = self.random.choice(["", f" {self.words(5, 6)}."])
        self.send(f"p{self.posts}", self.versions[self.standing_post()][-1] + added)

    def use_everything(self):
        """So that no seed leaves a kind of row out."""
        letter = " ".join(f"{self.words(8, 10)}." for _ in range(3))
        for _ in range(3):
            self.posts += 1
            self.send(f"p{self.posts}", letter)
        self.post()
        for act in (self.accept_point, self.read_sample, self.sum_up, self.draft, self.read_again):
            with suppress(BadInput, Conflict):
                act()
        with self.database.reading() as connection:
            for name in ("signatures", "letter_keys", "readings", "sample_readings", "drafts"):
                assert connection.execute(select(metadata.tables[name])).first(), name

    def edit(self):
        post_id = self.standing_post()
        self.write(post_id, kept=re.findall(r"\w[^.!]*[.!]", self.versions[post_id][-1])[:1])

    def decide(self):
        kind, fields = self.random.choice(
            [
                ("accept", {"parent_id": self.node(), "relation": "pro"}),
                ("accept", {"text": self.wording()}),
                ("merge", {"into_id": self.node()}),
                ("reject", {}),
            ]
        )
        chosen = self.random.choice(self.suggestion_ids[-8:] or ["none"])
        decided = self.store.decide(kind, chosen, reason=self.wording(), **fields)
        self.node_ids += decided.node_ids.values()
        self.actions.append(decided.action)

    def points(self):
        return self.store.points.list_points(PointsRequest(map_id="cars", limit=100)).points

    def accept_point(self):
        """Perhaps in the words of a voice that was not ticked."""
        Moderated(self.store).tend()
        if points := self.points():
            point = self.random.choice(points)
            decision = VoicesDecision(
                map_id="cars",
                actor="ann",
                kind="accept",
                suggestion_ids=[voice.suggestion_id for voice in point.voices[-2:]],
                text=self.random.choice([point, *points[:1]]).wording,
                parent_id=self.node(),
                relation="pro",
            )
            decided = self.store.points.decide_voices(decision)
            self.node_ids += decided.node_ids.values()
            self.actions.append(decided.action)
            self.points_decided += 1

    def add(self):
        self.actions.append(self.store.add_node(self.node(), self.wording()))
        self.node_ids += self.actions[-1].node_ids

    def change(self):
        verb, fields = self.random.choice(
            [
                ("reword", {"text": self.wording()}),
                ("reword", {"text": self.wording()}),
                ("merge", {"into_id": self.node()}),
                ("move", {"parent_id": self.node()}),
                ("remove", {"keep_children": self.random.random() < 0.7}),
            ]
        )
        self.actions.append(self.store.edit(verb, self.node(), reason=self.wording(), **fields))

    def read_again(self):
        read(self.store, Moderated(self.store).placer, SetReader(subjects={r"w\d*[0-7]\b": "pro"}))

    def read_sample(self):
        sample = self.store.sample(2)
        if ticks := {each.post_id: sample.nodes[-2:] for each in sample.posts}:
            self.store.read_sample(ticks)

    def sum_up(self):
        change = EditionChange(
            map_id="cars", actor="ann", summary=self.wording(), quoted=self.suggestion_ids[-3:]
        )
        self.store.services[Publishing].change_edition(change)

    def draft(self):
        pending = [each.suggestion.id for each in self.store.queue().entries][:4]
        nodes = [
            OutlineNode(id=f"d{key}", stance="pro", wording_ids=[key], suggestion_ids=[key])
            for key in pending
        ]
        drafting = Drafting(self.store.services, "cars")
        outline = DraftOutline(map_id="cars", outline=Outline(nodes=nodes, basis=Basis()))
        for node in drafting.calls.save_draft(outline).nodes[:2]:
            seen = drafting.stored().version
            drafting.calls.correct_draft(
                DraftCorrection(map_id="cars", node_id=node.id, version=seen, text=self.wording())
            )
        if self.store.map().map.open:
            drafting.calls.add_draft_theme(NewTheme(map_id="cars", text=self.wording()))
            request = CodebookRequest(map_id="cars", actor="ann", themes=[self.wording()])
            self.actions.append(drafting.calls.add_to_codebook(request))
        if self.random.random() < 0.4:
            self.actions.append(drafting.take())

    def undo(self):
        if self.actions:
            self.actions.append(self.store.undo(self.random.choice(self.actions[-4:])))

    def export(self):
        self.exports.append(exported(self.store, self.random.choice(FORMATS)))

    def import_an_export(self):
        if self.exports:
            self.imports += self.store.import_map(self.random.choice(self.exports)).erased
            self.check()

    def delete(self):
        doomed = {self.standing_post() for _ in range(self.random.randint(1, 2))}
        self.deleted |= doomed
        for post_id in doomed:
            self.runs_of_deleted |= {run for text in self.versions.pop(post_id) for run in runs(text)}
        self.store.send(*(post(post_id, deleted=True) for post_id in sorted(doomed)))
        self.check()

    def expire(self):
        """Only the sources' passages stay, and what was typed or became a node."""
        expire(self.store)
        with self.database.reading() as connection:
            kept = [
                *connection.scalars(select(suggestions.c.passage).where(suggestions.c.node_id.is_not(None)))
            ]
            kept += [*connection.scalars(select(node_revisions.c.text)), *self.typed]
        dump = dump_of(self.database)
        assert not (self.standing_runs() & runs(dump)).difference(*map(runs, kept))
        assert not particulars_in(dump, self.versions)
        assert not self.store.counts().read

    def check(self, with_files=False):
        store, argument_map = self.store, self.store.map().map
        check_map(argument_map, Limits())
        shown = [
            dump_of(self.database),
            write_map(argument_map, "csv").content.decode(),
            # A summary's own words, as in 'Accepted as “', don't run on into the text that it quotes.
            str(store.trail(limit=1000)).replace("“", " quote "),
            str(store.outbox.read_outbox(OutboxRequest(reader="late"))),
            str([[point.wording, *point.other_wordings] for point in self.points()]),
            str(Drafting(store.services, "cars").stored()),
            *(written(store, to, authors=True) for to in ("csv", "docx", "xlsx") if with_files),
        ]
        # Nothing is public while the thesis has no words.
        if store.map().flags.get(argument_map.root.id) != "erased":
            public, reports = ReportRequest(map_id="cars", public=True, authors=True), store.services[Reports]
            shown += [str(reports.get_report(public)), str(reports.get_outgoing_map(public))]
        assert not particulars_in("\n".join(shown), self.deleted)
        theirs_alone = self.runs_of_deleted - self.standing_runs() - self.the_maps_own
        assert [line for each in shown for line in each.splitlines() if theirs_alone & runs(line)] == []
        assert not theirs_alone & runs("\n".join(shown))
        with self.database.reading() as connection:
            for table in metadata.sorted_tables:
                if "post_id" in table.c and table.name not in WITH_TOMBSTONES:
                    assert self.deleted.isdisjoint(connection.scalars(select(table.c.post_id))), table.name
            heard = set(connection.scalars(select(voices.c.suggestion_id)))
            assert set(connection.scalars(select(readings.c.suggestion_id))) <= heard
        self.erasures += "node_erased" in shown[2]

    def step(self):
        weights = {self.post: 4, self.edit: 2, self.decide: 6, self.add: 1, self.change: 5, self.undo: 3}
        weights |= {self.accept_point: 2, self.delete: 2, self.export: 2, self.import_an_export: 2}
        weights |= {self.sign: 2, self.read_again: 1, self.read_sample: 2, self.sum_up: 1, self.draft: 2}
        act = self.random.choices(list(weights), list(weights.values()))[0] if self.versions else self.post
        with suppress(BadInput, Conflict, NotFound):
            act()


@pytest.mark.parametrize(
    ("database_url", "is_open"),
    [("sqlite", False), ("sqlite", True), ("postgresql", True)],
    ids=["two sides", "open, with retention", "postgresql"],
    indirect=["database_url"],
)
def test_no_run_of_five_words_outlives_the_posts_that_had_it(
    store, database, tmp_path, database_url, is_open
):
    if is_open:
        store.maps.delete_map(MapRequest(map_id="cars"))
        store.import_map(question_map("cars", "What should change?", True))
    forum, settings = Forum(store, database, seed=int(is_open)), MapsSettings(database_url=database_url)
    store.services[Publishing].publish(PublishRequest(map_id="cars", actor="ann", authors=True))
    for step in range(STEPS):
        forum.step()
        if step == STEPS * 2 // 3:
            forum.use_everything()
            write_backup(tmp_path, tmp_path / "backup", settings)
    forum.export()
    forum.check(with_files=True)
    if is_open:
        forum.expire()
    while forum.versions:
        forum.delete()
    assert forum.erasures and forum.points_decided and len(forum.actions) > 15

    new = tmp_path / "restored"
    save_erasures(tmp_path, tmp_path / "erasures", settings)
    restore_backup(new, tmp_path / "backup", MapsSettings())
    assert apply_erasures(new, tmp_path / "erasures", MapsSettings(), Limits()).posts
    with open_store(new) as restored, connect(new, MapsSettings()) as its_database:
        assert not restored.services[Publishing].get_publication(MapRequest(map_id="cars")).key
        restored.services[Publishing].publish(PublishRequest(map_id="cars", actor="ann", authors=True))
        for forum.store, forum.database in ((store, database), (restored, its_database)):
            forum.imports += sum(forum.store.import_map(file).erased for file in forum.exports)
            forum.check(with_files=True)
    assert forum.imports
