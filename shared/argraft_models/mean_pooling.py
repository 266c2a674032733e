"""Any transformers encoder as a sentence encoder, in PyTorch."""

from pathlib import Path

from torch import Tensor, nn
from transformers import AutoModel
from transformers.utils import logging


class MeanPooling(nn.Module):
    def __init__(self, folder: Path) -> None:
        super().__init__()
        logging.disable_progress_bar()
        logging.set_verbosity_error()
        self.encoder = AutoModel.from_pretrained(folder, use_safetensors=True).float()

    def forward(self, ids: Tensor, mask: Tensor) -> Tensor:
        states: Tensor = self.encoder(input_ids=ids, attention_mask=mask).last_hidden_state
        return (states * mask[..., None]).sum(1) / mask.sum(1, keepdim=True)
