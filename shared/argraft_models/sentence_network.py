"""A sentence encoder in PyTorch."""

from pathlib import Path

from sentence_transformers import SentenceTransformer
from torch import Tensor, nn
from transformers.utils import logging


class SentenceNetwork(nn.Module):
    def __init__(self, folder: Path) -> None:
        super().__init__()
        logging.disable_progress_bar()
        options = {"use_safetensors": True, "dtype": "float32"}
        self.encoder = SentenceTransformer(
            str(folder), device="cpu", local_files_only=True, model_kwargs=options
        )

    def forward(self, ids: Tensor, mask: Tensor) -> Tensor:
        vectors: Tensor = self.encoder({"input_ids": ids, "attention_mask": mask})["sentence_embedding"]
        return vectors
