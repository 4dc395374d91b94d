PYTHON ?= python3
ARGS ?=
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check
WITH_TOOLS := PATH="$(CURDIR)/$(BIN):$$PATH"
LOCK := $(WITH_TOOLS) uv pip compile pyproject.toml --quiet --universal --python-version 3.11 \
	--generate-hashes --no-header --no-annotate --group build

.PHONY: all install install-dev test test-slow lint bench findings lock

all: install
	$(BIN)/triadwalk reproduce $(ARGS)

install: .venv/runtime.stamp
install-dev: .venv/dev.stamp

test: install-dev
	$(BIN)/pytest -n 2 --dist loadgroup $(ARGS)

test-slow: install-dev
	$(WITH_TOOLS) pytest -n 2 --dist loadgroup -m slow $(ARGS)

lint: install-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(WITH_TOOLS) snakefmt --check Snakefile workflow
	$(BIN)/snakemake --lint

bench: install-dev
	$(BIN)/python -m benchmarks $(ARGS)

findings: install-dev
	$(BIN)/python tests/docs/generated.py

lock:
	$(LOCK) --output-file envs/requirements.txt
	$(LOCK) --group dev --constraints envs/requirements.txt --output-file envs/requirements-dev.txt

.venv/runtime.stamp: envs/requirements.txt pyproject.toml
	$(PYTHON) -m venv .venv
	$(PIP) --require-hashes --requirement envs/requirements.txt
	$(PIP) --no-deps --no-build-isolation --editable .
	touch $@

.venv/dev.stamp: envs/requirements-dev.txt .venv/runtime.stamp
	$(PIP) --require-hashes --requirement envs/requirements-dev.txt
	touch $@
