PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
SANITIZED := build/sanitize
FUZZ_SECONDS ?= 600

.PHONY: build play test verify compat lint stubs bench bench-app sanitize wheel-check clean

build: $(VENV)/.installed
	@$(BIN)/python setup.py --quiet build_ext --inplace
	@$(BIN)/python -m compileall -q src

$(VENV)/.installed: pyproject.toml
	$(PYTHON) -m venv $(VENV)
	$(BIN)/python -m pip install --quiet --upgrade "pip>=25.1"
	$(BIN)/python -m pip install --quiet --group build
	@echo "Compiling bitrook. This takes a minute or two."
	$(BIN)/python -m pip install --quiet --no-build-isolation --editable .
	touch $@

# A dependency group of pyproject.toml.
$(VENV)/.group-%: $(VENV)/.installed
	$(BIN)/python -m pip install --quiet --group $*
	touch $@

# The window where there is a display; the terminal game otherwise, or if the window fails.
HAS_DISPLAY := $(DISPLAY)$(WAYLAND_DISPLAY)$(if $(SSH_TTY),,$(filter Darwin,$(shell uname)))
play: build $(if $(HAS_DISPLAY),$(VENV)/.group-gui)
	@$(if $(HAS_DISPLAY),$(BIN)/bitrook gui || )$(BIN)/bitrook play

# The libraries of `bitrook serve`, and those that test it.
$(VENV)/.server: $(VENV)/.group-test-server
	$(BIN)/python tools/list_extra.py server > $@.txt
	$(BIN)/python -m pip install --quiet --requirement $@.txt
	touch $@

test lint bench sanitize: $(VENV)/.server

# The compiled parts of training/, for this machine's processor.
.PHONY: training
training: build $(VENV)/.group-test
	@$(BIN)/python -m training.build

# Stockfish 19, whose network labels the training data. Debian's is older.
.PHONY: teacher
teacher: build/node_modules/stockfish
build/node_modules/stockfish:
	npm install --silent --prefix build --no-save --ignore-scripts stockfish@19.0.0

test: training
	$(BIN)/pytest -q --numprocesses auto --maxprocesses 4 --dist loadfile

# The long form of the comparisons with other implementations.
verify: training teacher $(VENV)/.group-oracles $(VENV)/.group-train
	$(BIN)/pytest -q --full tests/core tests/rules tests/pgn tests/data tests/database tests/cli/test_database_commands.py tests/search tests/tablebase tests/training

# The long form of the server's checks: kills, races and fuzzing.
.PHONY: verify-server
verify-server: build $(VENV)/.group-test $(VENV)/.server
	$(BIN)/pytest -q --full tests/server

# python-chess's own tests, run against bitrook. Debian installs Stockfish outside the PATH.
compat: build
	PATH="$$PATH:/usr/games" $(BIN)/python tools/compat.py

lint: $(VENV)/.group-lint $(VENV)/.group-test $(VENV)/.group-train
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/python tools/write_stubs.py --check
	$(BIN)/mypy src tools training benchmarks setup.py
	$(BIN)/lint-imports
	$(BIN)/python tools/check_layout.py

stubs: $(VENV)/.installed
	$(BIN)/python tools/write_stubs.py

bench: build $(VENV)/.group-bench
	$(BIN)/python -m benchmarks.perft
	$(BIN)/python -m benchmarks.rules
	$(BIN)/python -m benchmarks.census
	$(BIN)/python -m benchmarks.engine
	$(BIN)/python -m benchmarks.tablebases
	$(BIN)/python -m benchmarks.pgn
	$(BIN)/python -m benchmarks.data
	$(BIN)/python -m benchmarks.cluster
	$(BIN)/python -m benchmarks.server

# Makes two million games in build/, which takes about five minutes the first time, and 4 GB.
.PHONY: bench-database
bench-database: build $(VENV)/.group-test
	$(BIN)/python -m benchmarks.database

# Needs Xvfb. The review takes about a quarter of an hour.
bench-app: build $(VENV)/.group-gui
	$(BIN)/python -m benchmarks.desktop
	$(BIN)/python -m benchmarks.review

# Needs GCC on Linux. Python itself never frees some memory, so leak reports are off.
# The sanitizer must find libstdc++ at the start, or it aborts when a library throws.
sanitize: export SANITIZE = env PYTHONPATH=$(CURDIR)/$(SANITIZED)/lib PYTHONMALLOC=malloc \
	LD_PRELOAD="$(shell gcc -print-file-name=libasan.so) $(shell gcc -print-file-name=libstdc++.so)" \
	ASAN_OPTIONS=detect_leaks=0:allocator_may_return_null=1
sanitize: training
	BITROOK_SANITIZE=1 $(BIN)/python setup.py --quiet build --build-base $(SANITIZED) --build-lib $(SANITIZED)/lib
	$(SANITIZE) $(BIN)/pytest -q --capture=sys
	$(SANITIZE) $(BIN)/python -m tests.support.fuzz $(FUZZ_SECONDS)
	$(SANITIZE) $(BIN)/python -m tests.support.fuzz $(FUZZ_SECONDS) variants
	$(SANITIZE) $(BIN)/python -m tests.support.fuzz_pgn $(FUZZ_SECONDS)
	$(SANITIZE) $(BIN)/python -m tests.support.fuzz_tables $(FUZZ_SECONDS)

# Keeps this commit's interface and stored files, which the tests hold later commits to.
.PHONY: record-release
record-release: build $(VENV)/.group-test $(VENV)/.server
	$(BIN)/python -m tests.release.record

# These need Debian 12 on x86-64, and micromamba. TESTS holds arguments for pytest.
.PHONY: check-windows check-arm check-python check-lowest
check-windows check-arm: build
	tools/platforms/$(@:check-%=%).sh $(TESTS)

VERSION ?= 3.15
check-python: build teacher
	tools/platforms/python.sh $(VERSION) $(TESTS)

check-lowest: build teacher
	tools/platforms/python.sh lowest $(TESTS)

wheel-check:
	tools/platforms/install.sh $(PYTHON)

clean:
	rm -rf build dist $(VENV)
	find src training -name '*.so' -delete
