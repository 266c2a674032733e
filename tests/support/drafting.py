"""A question with its comments, and a moderator's calls on its draft."""

from itertools import count

from argraft_api.discussion import open_discussion_of
from argraft_api.scratch_site import ScratchSite
from argraft_core.api import drafts
from argraft_core.api.events import Events, UndoRequest
from argraft_core.api.maps import MapRequest, Maps
from argraft_core.maps import question_map
from argraft_core.posts import Post
from argraft_stream.settings import StreamSettings
from support.consultation import QUESTION

_NUMBERS = count()


class Drafting:
    def __init__(self, services, map_id):
        self.services, self.calls, self.id = services, services[drafts.Drafts], map_id

    def stored(self):
        return self.calls.get_draft(drafts.DraftRequest(map_id=self.id))

    def node(self, words):
        return next(node for node in self.stored().nodes if words in node.text)

    def correct(self, words, **change):
        return self.calls.correct_draft(
            drafts.DraftCorrection(map_id=self.id, node_id=self.node(words).id, **change)
        )

    def add_theme(self, text):
        self.calls.add_draft_theme(drafts.NewTheme(map_id=self.id, text=text))
        return self.node(text).id

    def take(self, draft=None, **fields):
        draft = draft or self.stored()
        ticked = [voice.suggestion_id for node in draft.nodes for voice in node.voices if voice.ticked]
        seen = draft.model_dump(include={"version", "revision"})
        return self.calls.take_draft(
            drafts.TakeDraftRequest(map_id=self.id, actor="ann", suggestion_ids=ticked, **seen, **fields)
        )

    def undo(self, action_id):
        return self.services[Events].undo(UndoRequest(map_id=self.id, actor="ann", action_id=action_id))

    @property
    def map(self):
        return self.services[Maps].get_map(MapRequest(map_id=self.id)).map


class Consultation(Drafting):
    """With the real models. A comment is its text, or a post's fields."""

    def __init__(self, site, comments, question=QUESTION, is_open=True):
        self.store, self.miner, self.placer = site
        super().__init__(self.store.services, f"asked-{next(_NUMBERS)}")
        self.start, self._posts = question_map(self.id, question, is_open), count()
        self.scratch = ScratchSite(self.services, self.placer, [self.start], StreamSettings())
        self.results = self.say(comments)

    def say(self, comments):
        fields = ({"text": each} if isinstance(each, str) else each for each in comments)
        posts = [Post(**{"id": f"p{next(self._posts)}", "map_id": self.id} | each) for each in fields]
        with open_discussion_of(posts, [self.start]) as discussion:
            results = list(self.scratch.take(discussion.jobs(), self.miner))
        self.scratch.settle()
        return results

    def draft(self, **fields):
        material = self.calls.get_draft_material(drafts.NewDraftRequest(map_id=self.id, **fields))
        outline = self.placer.draft_map(material)
        return self.calls.save_draft(drafts.DraftOutline(map_id=self.id, outline=outline))
