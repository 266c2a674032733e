"""The models, their runtime, and the shipped weights with their cards."""

import os

# Nothing phones home. These libraries read the variables as they load, and no later call stops them.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
# Else training on a GPU hands one product to Triton, which needs a C compiler.
os.environ.setdefault("TORCH_DISABLE_NATIVE_JIT", "1")
