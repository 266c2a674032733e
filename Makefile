PYTHON ?= python3
BIN := .venv/bin
PROTOC = $(BIN)/python -m grpc_tools.protoc -Iprotos protos/argraft/v1/*.proto
BIOME_VERSION := 2.6.11
BIOME := .cache/biome-$(BIOME_VERSION)/node_modules/.bin/biome
generate_into = $(PROTOC) --python_out=$(1) --pyi_out=$(1) --grpc_python_out=$(1)

.PHONY: setup demo test test-browser test-install lint protos check-protos reference snapshots frozen-store lock

setup: .venv/installed

# uv links packages from its cache, so a second checkout doesn't copy torch's gigabytes again.
.venv/installed: pyproject.toml constraints.txt
	test -x $(BIN)/uv || { $(PYTHON) -m venv .venv && $(BIN)/python -m pip install --quiet uv; }
	$(BIN)/uv pip install --python $(BIN)/python --compile-bytecode --constraint constraints.txt --editable '.[dev]'
	touch $@

demo: setup
	$(BIN)/argraft up --demo --data .cache/demo

test: setup
	$(BIN)/pytest -m 'not browser and not install'

test-browser: setup
	$(BIN)/pytest -m browser tests/browser

test-install: setup
	$(BIN)/pytest -m install tests/install

$(BIOME):
	npm install --prefix .cache/biome-$(BIOME_VERSION) --no-package-lock --no-save --no-audit --no-fund \
		--ignore-scripts @biomejs/biome@$(BIOME_VERSION)

lint: setup check-protos $(BIOME)
	$(BIOME) lint --error-on-warnings
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

protos: setup
	$(call generate_into,protos)

check-protos: setup
	rm -rf .cache/protos && mkdir -p .cache/protos
	$(call generate_into,.cache/protos)
	diff -r -x '*.proto' -x __init__.py -x __pycache__ -x py.typed .cache/protos protos \
		|| { echo 'The generated code is out of date: run `make protos`.'; exit 1; }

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
