"""The placer's settings."""

from pathlib import Path

from pydantic import Field, PositiveFloat, PositiveInt, SecretStr

from argraft_core.settings import Settings


class PlacerSettings(Settings):
    milvus_uri: str | None = Field(default=None, pattern=r"^(https?://|tcp://|unix:)")
    """A Milvus server, such as http://milvus:19530. Unset, Milvus Lite runs inside the placer."""
    milvus_token: SecretStr | None = None
    """The Milvus server's credential: user:password, or an API key."""
    milvus_prefix: str = Field(default="argraft", pattern=r"^[A-Za-z][A-Za-z0-9_]{0,63}$")
    """Starts the collections' names. Two sites that share a Milvus server need one each."""
    placer_model: Path | None = None
    """A model folder, or a link to one, which the placer follows as it changes. Unset, it is models/placer
    in the data folder, or the shipped model while that doesn't exist."""
    placer_calibration: Path | None = None
    """A file from `argraft train ranker --calibrate`, for a site that serves a miner of its own."""
    max_candidates: int = Field(default=200, ge=5, le=2_000)
    """The most parents or matches that a call may ask for."""
    max_placer_texts: PositiveInt = 10_000
    """The most arguments in one call to the placer."""
    placer_batch_tokens: PositiveInt = 12_000
    """About how many tokens the placer's models read in a batch."""
    placer_waiting_tokens: PositiveInt = 400_000
    """How many tokens may wait for the placer before it refuses more."""
    placer_memory_nodes: PositiveInt = 300_000
    """How many nodes the placer keeps in memory. Past that, it lets go of the maps least recently used."""
    index_wait_seconds: PositiveFloat = 20
    """How long a call waits for its map to be indexed. The indexing goes on, and a retry finds it done."""
    index_sweep_seconds: PositiveFloat = 600
    """How often the vectors of removed and erased text are deleted."""
