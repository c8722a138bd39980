# Every target does its own set-up, so each works in a fresh clone.

PYTHON ?= python3
# The browsers that the tests drive besides Chromium.
ENGINES ?= firefox webkit
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check

.PHONY: run site test lint format

run: .venv/run.done
	$(BIN)/doublesix $(ARGS)

# SERVER=https://... names a server for the app to point to, where friends can be invited.
site: .venv/site.done
	$(BIN)/python tools/prepare.py node
	$(BIN)/python -m tools.site.build --server="$(SERVER)"

test: .venv/dev.done
	$(BIN)/python tools/prepare.py browser $(ENGINES) postgres node
	$(BIN)/pytest -n auto --maxprocesses 4 --dist worksteal --engines="$(ENGINES)" $(ARGS)

lint: .venv/dev.done
	$(BIN)/python tools/prepare.py node
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	npx --no-install biome ci --error-on-warnings
	npx --no-install tsc --project .

format: .venv/dev.done
	$(BIN)/python tools/prepare.py node
	$(BIN)/ruff format
	npx --no-install biome check --write

# An environment is made again if its Python is unfit or gone, or if it was left without pip.
ifneq ($(shell ($(BIN)/python tools/check_python.py && $(BIN)/python -c "import pip" && echo fit) 2>&1),fit)
.PHONY: .venv/pyvenv.cfg
endif

.venv/pyvenv.cfg:
	@$(PYTHON) tools/check_python.py
	$(PYTHON) -m venv --clear .venv

# Players get the newest releases that their system has wheels for.
.venv/run.done: pyproject.toml .venv/pyvenv.cfg
	$(PIP) --editable .
	touch $@

.venv/site.done: pyproject.toml constraints.txt .venv/pyvenv.cfg
	$(PIP) --constraint constraints.txt --editable ".[site]"
	touch $@ .venv/run.done

.venv/dev.done: pyproject.toml constraints.txt .venv/pyvenv.cfg
	$(PIP) --constraint constraints.txt --editable ".[dev]"
	touch $@ .venv/run.done .venv/site.done
