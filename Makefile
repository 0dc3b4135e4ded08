# Each target sets up what it needs in .venv, without root. Works with macOS's GNU Make 3.81.
#   make run [ARGS=--replace-webhook]   play: the sandbox, or the real bot if .env has a token
#   make test [SPECS=folder]            lint, types, import rules and tests
#   make bench, make chaos [ARGS=...]   the speed benchmark and the chaos run
#   make lock                           pin the dependencies after changing pyproject.toml

VENV := .venv
BIN := $(VENV)/bin
PINS := requirements-all.txt
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c $(PINS) --editable
# Named here, as a recipe that mentions MAKE itself would be run even by `make -n`.
SPEECH_COMMAND := $(MAKE) --silent --no-print-directory speech

.PHONY: run speech test lint bench chaos lock

run: $(VENV)/.has-base
	@exec $(BIN)/python -m justone run --speech-command '$(SPEECH_COMMAND)' $(ARGS)

speech: $(VENV)/.has-speech
	@exec $(BIN)/python -m justone speech

test: lint
	$(BIN)/python -m pytest $(if $(SPECS),--specs="$(SPECS)") $(ARGS)

lint: $(VENV)/.has-all
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: $(VENV)/.has-all
	$(BIN)/python -m benchmarks.speed $(ARGS)

chaos: $(VENV)/.has-all
	$(BIN)/python -m benchmarks.chaos $(ARGS)

lock: $(VENV)/.has-uv
	bin/lock $(BIN)/uv

$(BIN)/pip:
	@bin/make_venv $(VENV) $(PYTHON)

$(VENV)/.has-base: pyproject.toml $(PINS) | $(BIN)/pip
	@echo "Installing justone in $(VENV). This takes a minute, once."
	@$(INSTALL) '.[local]'
	@touch $@

$(VENV)/.has-speech: $(VENV)/.has-base
	@$(INSTALL) '.[speech]' >$(VENV)/speech-install.log 2>&1 || \
		{ echo "Speech could not be installed: see $(VENV)/speech-install.log" >&2; exit 1; }
	@touch $@

$(VENV)/.has-all: pyproject.toml $(PINS) | $(BIN)/pip
	@echo "Installing justone and every extra in $(VENV). This takes a few minutes, once."
	@$(INSTALL) '.[local,speech,voices,dev]'
	@touch $(VENV)/.has-base $(VENV)/.has-speech $@

$(VENV)/.has-uv: | $(BIN)/pip
	@$(BIN)/python -m pip install --quiet --disable-pip-version-check uv
	@touch $@
