"""How much the miner takes on at a time."""

from pydantic import PositiveInt

from argraft_models.settings import ModelSettings


class MinerSettings(ModelSettings):
    miner_batch_tokens: PositiveInt = 4_096
    """The most tokens in one of the miner's batches, which its callers take turns to fill."""
    miner_waiting_tokens: PositiveInt = 65_536
    """The miner refuses a call that would leave more tokens than this waiting."""
