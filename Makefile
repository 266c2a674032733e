PYTHON ?= python3
BIN := .venv/bin
INSTALLER := .cache/installer
UV := $(INSTALLER)/bin/uv
INSTALL := $(UV) pip install --constraint constraints.txt
WITH_TOOLS := PATH="$$(cat .cache/tools-path)"
WORKERS ?= 2
PYTEST = $(BIN)/pytest --numprocesses $(WORKERS)
# On Linux, PyPI's PyTorch brings gigabytes of CUDA, which only an NVIDIA GPU can use.
TORCH ?= $(shell [ "$$(uname)" = Linux ] && ! nvidia-smi >/dev/null 2>&1 && echo conda-forge || echo pypi)
TORCH_VERSION = $(shell sed -n 's/^torch==//p' constraints.txt)
BIOME_VERSION := 2.6.11
BIOME := .cache/biome-$(BIOME_VERSION)/node_modules/.bin/biome

.PHONY: setup demo tools test test-quick test-browser test-install lint protos check-protos reference snapshots frozen-store lock

setup: .venv/installed

$(INSTALLER)/installed:
	PYTHON=$(PYTHON) bash deploy/install-tools.sh
	$(PYTHON) -m venv $(INSTALLER)
	$(INSTALLER)/bin/python -m pip install --quiet --constraint constraints.txt uv py-rattler
	touch $@

# uv links packages from its cache, so a second checkout doesn't copy torch's gigabytes again.
.venv/installed: pyproject.toml constraints.txt | $(INSTALLER)/installed
	$(UV) venv --quiet --allow-existing --python $(INSTALLER)/bin/python .venv
	$(INSTALL) --python $(BIN)/python --compile-bytecode --editable '.[dev]'
	touch $@

.demo/installed: pyproject.toml constraints.txt | $(INSTALLER)/installed
ifeq ($(TORCH),conda-forge)
	$(INSTALLER)/bin/python -m deploy.conda_forge .demo python=3.12 pytorch-cpu=$(TORCH_VERSION)
else
	$(UV) venv --quiet --allow-existing --python $(INSTALLER)/bin/python .demo
endif
	$(INSTALL) --python .demo/bin/python --editable .
	touch $@

demo: .demo/installed
	.demo/bin/argraft up --demo --data .cache/demo

tools: setup
	$(BIN)/python -m deploy.local.tools >.cache/tools-path

test: tools
	$(PYTEST) -m 'not browser and not install'

# The folders whose tests mostly need no program and no model. --quick skips the rest of them.
test-quick: setup
	$(PYTEST) --quick $(addprefix tests/,core formats maps stream)

test-browser: tools
	bash deploy/install-tools.sh chromium-headless-shell
	$(PYTEST) -m browser tests/browser

test-install: setup
	$(BIN)/pytest -m install tests/install

$(BIOME): | tools
	$(WITH_TOOLS) npm install --prefix .cache/biome-$(BIOME_VERSION) --no-package-lock --no-save --no-audit --no-fund \
		--ignore-scripts @biomejs/biome@$(BIOME_VERSION)

lint: tools check-protos $(BIOME)
	$(WITH_TOOLS) $(BIOME) lint --error-on-warnings
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

protos: setup
	$(BIN)/python -m deploy.protos

check-protos: setup
	$(BIN)/python -m deploy.protos --check

reference: setup
	$(BIN)/python docs/reference/generate.py

snapshots: setup
	PYTHONPATH=tests $(BIN)/python -m promises.snapshot

frozen-store: setup
	PYTHONPATH=tests $(BIN)/python -m promises.freeze

# Keeps the pins that still fit. Delete a line of constraints.txt to upgrade that package.
lock:
	$(BIN)/uv pip compile --quiet pyproject.toml --extra dev --universal --python-version 3.11 \
		--no-header --no-annotate --output-file constraints.txt

-include deploy/cluster.mk
