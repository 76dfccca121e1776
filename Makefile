# Each target makes its own virtual environment, and installs again when the pins change.

PYTHON ?= python3
# Not ?=, because some shells export HOST as the machine's name.
HOST = 127.0.0.1
PORT = 8000
DEV := .venv-dev/bin

NPM := $(shell command -v npm)

CORES = $(shell nproc 2>/dev/null || getconf _NPROCESSORS_ONLN)
# In their own order, so that no worker is left with the browsers at the end.
BY_FILE := --dist loadfile --no-loadscope-reorder
# The extra worker fills the others' waits.
PYTEST = $(DEV)/python -m pytest -n $$(($(CORES) + 1)) $(BY_FILE)
LEFT_OUT := slow or needs_programs
NOT_QUICK := browser clubs hosting languages pads releases web

# The tests start Python hundreds of times, and it would compile every module each time.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test test-all test-postgresql quick lint format translations bench

run: .venv/installed
	@exec .venv/bin/python -m rummy_site serve --host $(HOST) --port $(PORT)

test: .venv-dev/installed
	$(PYTEST) -m "not ($(LEFT_OUT))"

# Everything that `make test` leaves out. The linters use one core, so tests run beside them.
test-all: .venv-dev/installed
	@$(MAKE) --no-print-directory --jobs 2 lint test-postgresql
	$(PYTEST) -m "$(LEFT_OUT)"

test-postgresql: .venv-dev/installed
	$(DEV)/python -m tests.harness.postgres -q -n $(CORES) $(BY_FILE) -m "not slow" \
		tests/services tests/web tests/pads tests/clubs

quick: .venv-dev/installed
	$(PYTEST) -q -m "not ($(LEFT_OUT))" $(NOT_QUICK:%=--ignore tests/%)

# Loading the settings makes a data folder, which must not be the developer's own.
lint: export RUMMY_DATA := $(CURDIR)/.venv-dev/data
lint: .venv-dev/installed $(if $(NPM),node_modules/installed)
	$(DEV)/ruff check
	$(DEV)/ruff format --check
	$(DEV)/djlint templates --lint --check --quiet
ifdef NPM
	node_modules/.bin/biome ci --error-on-warnings
else
	@echo "SKIPPED Biome, which checks the styles and scripts. To get it: install Node.js and npm."
	@test -z "$$CI"
endif
	$(DEV)/mypy
	$(DEV)/lint-imports --no-logo
	DJANGO_SETTINGS_MODULE=tests.settings $(DEV)/python manage.py makemigrations --check --dry-run

format: .venv-dev/installed node_modules/installed
	$(DEV)/ruff check --quiet --fix-only
	$(DEV)/ruff format --quiet
	$(DEV)/djlint templates --reformat --quiet --warn
	node_modules/.bin/biome format --write

# Needs GNU gettext. What it compiles is committed, so that running the site does not.
translations: export RUMMY_DATA := $(CURDIR)/.venv-dev/data
translations: .venv-dev/installed
	$(DEV)/python manage.py makemessages
	$(DEV)/python manage.py compilemessages --ignore '.venv*' --ignore node_modules

bench: export RUMMY_DATA := $(CURDIR)/.venv-dev/data
bench: .venv-dev/installed
	$(DEV)/python -m benchmarks $(ARGS)

.venv/installed: requirements/run.txt
.venv-dev/installed: requirements/dev.txt
.venv/installed .venv-dev/installed:
	@$(PYTHON) -c 'import sys; (3, 11) <= sys.version_info < (3, 15) or sys.exit("Rummy needs Python 3.11 to 3.14. Name one like this: make run PYTHON=python3.12")'
	test -x $(@D)/bin/pip || $(PYTHON) -m venv $(@D)
	$(@D)/bin/python -m pip install --quiet --disable-pip-version-check --requirement $^
	@touch $@

node_modules/installed: package-lock.json
	npm ci --silent --no-audit --no-fund
	@touch $@
