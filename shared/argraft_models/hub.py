"""Finding a base model: in the user's folder, in the hub's cache, or on the hub."""

import hashlib
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from argraft_core.errors import BadInput, Outage
from argraft_core.progress import warn
from argraft_models.settings import ModelSettings

_NEEDED = ("config.json", "model.safetensors")
_WANTED = [*_NEEDED, "tokenizer_config.json", "special_tokens_map.json", "modules.json"]
_WANTED += ["sentence_bert_config.json", "1_Pooling/config.json"]


@dataclass(frozen=True)
class Source:
    name: str
    revision: str
    tokenizer: str = "tokenizer.json"


NLI_XSMALL = Source("cross-encoder/nli-deberta-v3-xsmall", "a150876415327c80daeff35ca6f68f5ed8cf5c24")
NLI_LARGE = Source("cross-encoder/nli-deberta-v3-large", "bab4bc7178836f731dcfd18c06ca9def0a137712")
NLI_MULTILINGUAL = Source(
    "MoritzLaurer/mDeBERTa-v3-base-mnli-xnli", "8adb042d524ecd5c26d3e3ba0e3fbcf7e2d0864c"
)
MINILM = Source("sentence-transformers/all-MiniLM-L6-v2", "1110a243fdf4706b3f48f1d95db1a4f5529b4d41")
MINILM_MULTILINGUAL = Source(
    "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2", "e8f8c211226b894fcb81acc59f3b34ba3efd5f42"
)
MPNET = Source("sentence-transformers/all-mpnet-base-v2", "e8c3b32edf5434bc2275fc9bab85f82640a19130")
NER = Source("dslim/bert-base-NER", "d1a3e8f13f8c3566299d95fcfc9a8d2382a9affc", "vocab.txt")
ROBERTA = Source("FacebookAI/roberta-base", "e2da8e2f811d1448a5b465c236feacd80ffbac7b")


def missing_files(folder: Path, tokenizer: str = Source.tokenizer) -> list[str]:
    return [name for name in (*_NEEDED, tokenizer) if not (folder / name).is_file()]


def is_here(source: Source, settings: ModelSettings) -> bool:
    from huggingface_hub import try_to_load_from_cache

    if settings.model_dir:
        return not missing_files(settings.model_dir / source.name.rpartition("/")[2], source.tokenizer)
    return isinstance(try_to_load_from_cache(source.name, "model.safetensors", revision=source.revision), str)


def fetch(source: Source, settings: ModelSettings) -> Path:
    """Return the model's folder. The network is used only when no copy is here."""
    leaf = source.name.rpartition("/")[2]
    if settings.model_dir:
        folder = settings.model_dir / leaf
        if missing := missing_files(folder, source.tokenizer):
            raise BadInput(
                f"ARGRAFT_MODEL_DIR: {folder} lacks {', '.join(missing)}. "
                "Fill it with `argraft model download FOLDER`."
            )
        return folder

    from huggingface_hub import snapshot_download

    with suppress(OSError):
        folder = Path(snapshot_download(source.name, revision=source.revision, local_files_only=True))
        if not missing_files(folder, source.tokenizer):
            return folder
    warn(f"Downloading {source.name}. This happens once.")
    try:
        wanted = [*_WANTED, source.tokenizer]
        folder = Path(snapshot_download(source.name, revision=source.revision, allow_patterns=wanted))
        if missing := missing_files(folder, source.tokenizer):
            raise FileNotFoundError(missing[0])
    except Exception as error:  # the hub's client passes on the errors of several HTTP libraries
        raise Outage(
            f"Can't download {source.name} ({type(error).__name__}). Check the connection to huggingface.co. "
            "Or run `argraft model download FOLDER` on a machine that has one, copy the folder here, "
            "and set ARGRAFT_MODEL_DIR to it."
        ) from error
    return folder


def fingerprint(files: Iterable[Path]) -> str:
    """A short name for the files' content."""
    digest = hashlib.sha256()
    for path in files:
        with path.open("rb") as file:
            digest.update(hashlib.file_digest(file, "sha256").digest())
    return digest.hexdigest()[:10]
