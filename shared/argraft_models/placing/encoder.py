"""The bi-encoder: a sentence encoder behind a template."""

import threading
from collections import OrderedDict
from collections.abc import Iterable, Mapping, Sequence

import numpy as np

from argraft_core.language import is_foreign
from argraft_models.bridge import BridgedEncoder
from argraft_models.multilingual import by_language
from argraft_models.placing.features import Probe
from argraft_models.placing.templates import TEMPLATES, View
from argraft_models.placing.words import Floats, Wording, text_key
from argraft_models.sentences import SentenceEncoder

_REMEMBERED = 16_384


class Encoder:
    def __init__(
        self, sentences: SentenceEncoder, template: str, bridged: BridgedEncoder | None = None
    ) -> None:
        """`bridged` reads what isn't English, if its vectors are in this encoder's space."""
        self.template = TEMPLATES[template]
        self.views = self.template.views
        self.width = sentences.width
        self.version = sentences.version + (f"+{bridged.version}" if bridged else "") + f"-{template}"
        self._sentences, self._bridged = sentences, bridged
        self._remembered: OrderedDict[str, Floats] = OrderedDict()
        self._lock = threading.Lock()

    def as_nodes(self, texts: Sequence[str]) -> Floats:
        """By text and view."""
        viewed = [(text, view) for text in texts for view in self.views]
        return self._encode(viewed).reshape(len(texts), len(self.views), self.width)

    def as_children(self, texts: Sequence[str]) -> Floats:
        """An argument is read several times on its way, so the latest are remembered."""
        keys = [text_key(text) for text in texts]
        with self._lock:
            vectors = {key: self._remembered[key] for key in keys if key in self._remembered}
        new = {key: text for key, text in zip(keys, texts, strict=True) if key not in vectors}
        encoded = self._encode([(text, "child") for text in new.values()])
        vectors.update(zip(new, map(np.copy, encoded), strict=True))
        self._keep(vectors)
        return np.array([vectors[key] for key in keys], np.float32).reshape(len(texts), self.width)

    def remember(self, texts: Sequence[str], as_children: Iterable[Floats]) -> None:
        self._keep(dict(zip(map(text_key, texts), map(np.copy, as_children), strict=True)))

    def _encode(self, viewed: Sequence[tuple[str, View]]) -> Floats:
        def in_own(some: Sequence[tuple[str, View]]) -> Floats:
            return self._sentences.encode([self.template.render(text, view) for text, view in some])

        if (bridged := self._bridged) is None:
            return in_own(viewed)
        foreign = [is_foreign(text) for text, _ in viewed]
        return by_language(viewed, foreign, in_own, lambda some: bridged.encode([text for text, _ in some]))

    def _keep(self, vectors: Mapping[str, Floats]) -> None:
        with self._lock:
            for key, vector in vectors.items():
                self._remembered[key] = vector
                self._remembered.move_to_end(key)
            while len(self._remembered) > _REMEMBERED:
                self._remembered.popitem(last=False)

    def probes(self, texts: Sequence[str]) -> list[Probe]:
        vectors = self.as_children(texts)
        return [Probe(vector, Wording.of(text)) for text, vector in zip(texts, vectors, strict=True)]
