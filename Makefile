PYTHON ?= python3
PORT ?= 8000
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt

.PHONY: run dev test lint messages bench

run: .venv/site
	$(BIN)/mahjong-site serve --port $(PORT) $(ARGS)

dev: .venv/site
	$(BIN)/python manage.py migrate --verbosity 0
	MAHJONG_DEBUG=1 $(BIN)/python manage.py runserver $(PORT)

test: .venv/test
	$(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist worksteal $(ARGS)

lint: .venv/lint
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/djlint mahjong_site lessons simulators

messages: .venv/site
	$(BIN)/python manage.py messages

bench: .venv/test
	$(BIN)/python -m tests.bench $(ARGS)

.venv/site: pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(INSTALL) --editable .
	touch $@

.venv/test: .venv/site
	$(INSTALL) --editable '.[test]'
	touch $@

.venv/lint: .venv/test
	$(INSTALL) --editable '.[lint,artwork,postgres]'
	touch $@
