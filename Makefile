PYTHON ?= python3
ARGS ?=
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check
WITH_TOOLS := PATH="$(CURDIR)/$(BIN):$$PATH"
LOCK := $(WITH_TOOLS) uv pip compile --quiet --universal --python-version 3.15 \
	--generate-hashes --no-header --no-annotate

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

bench: .venv/bench.stamp
	$(BIN)/python -m benchmarks $(ARGS)

findings: install-dev
	$(BIN)/python tests/docs/generated.py

lock:
	$(LOCK) pyproject.toml --group build -o envs/requirements.txt
	$(LOCK) pyproject.toml --group build --group dev -c envs/requirements.txt -o envs/requirements-dev.txt
	$(LOCK) --group bench -c envs/requirements-dev.txt -o envs/requirements-bench.txt

.venv/runtime.stamp: envs/requirements.txt pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 15))' || { \
		echo "triadwalk needs Python 3.15 or later. Name it, as in: make PYTHON=python3.15"; exit 1; }
	$(PYTHON) -m venv .venv
	$(PIP) --require-hashes --requirement envs/requirements.txt
	$(PIP) --no-deps --no-build-isolation --editable .
	touch $@

.venv/dev.stamp: envs/requirements-dev.txt .venv/runtime.stamp
	$(PIP) --require-hashes --requirement $<
	touch $@

.venv/bench.stamp: envs/requirements-bench.txt .venv/dev.stamp
	$(PIP) --require-hashes --requirement $<
	touch $@
