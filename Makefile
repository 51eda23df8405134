# Every cargo call names the whole workspace, so that all of them share one set of built
# dependencies.
CARGO_FLAGS := --workspace --locked
FUNCTIONS := $(notdir $(wildcard functions/*))
TARGET_DIR := $(or $(CARGO_TARGET_DIR),target)
FORJA := $(TARGET_DIR)/debug/forja
VENV := .tools/venv
SAM_VENV := .tools/sam
AWS_VENV := .tools/aws
SDKS := .tools/sdks
FIRST_RELEASE := target/first-release
BASELINE := tests/bench/node
WEB_SOURCES := docs/openapi.json $(shell find web/src web/worker web/public -type f ! -name schema.d.ts) \
	web/index.html web/vite.config.ts
NPM_WEB := npm --prefix web run --silent
# The benchmarks measure Forja, not the disk under the embedded database. The one that is about the disk
# keeps its data in the target folder.
IN_MEMORY := TMPDIR=/dev/shm

STACK ?= forja
ARCH ?= arm64
# Only from the command line: the names are too common to be taken from the environment.
FROM :=
AT :=
BACKUP :=
API_URL :=
CONTENT :=
ENGINE ?= ministack
# More than there are cores, since many tests wait for a timeout.
TEST_THREADS := $(shell echo $$(($$(getconf _NPROCESSORS_ONLN) + 1)))
FUZZ_SECONDS ?= 60
PARSERS ?= price-list workbook content accounts proof row mercado-pago signatures request log
DESKTOP_CARGO := cd desktop && mkdir -p dist && CARGO_TARGET_DIR=$(abspath $(TARGET_DIR)) cargo
# Dart and .NET, from the path or else from conda-forge.
WITH_SDKS := PATH="$$PATH:$(abspath $(SDKS))/bin:$(abspath $(SDKS))/lib/dotnet"
VERSION := $(shell sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
PACKAGE := forja-$(VERSION)-$(shell uname -s | tr A-Z a-z)-$(shell uname -m)
# Has rustc's allocator ask Linux for huge pages, which shortens a build.
ifeq ($(shell uname -s),Linux)
HUGE_PAGES := MALLOC_CONF=thp:always,metadata_thp:always
endif
CLIPPY := cargo clippy $(CARGO_FLAGS) --all-targets -- -D warnings
SOME_WRITES := /spin|/api/upgrades
MORE_SCREENS := (account|admin-staff|admin-studio|bearings|intents|keyless|recovery|safeguards|showing|trading)\.spec

export SAM_CLI_TELEMETRY := 0

.PHONY: run forja test test-backend test-api test-studio test-python test-engine test-web test-writes \
	test-screens test-clients test-desktop browser sdks lint lint-rust lint-others lint-desktop lint-clients \
	desktop dist \
	simulate fuzz record-release bench openapi template lambdas deploy restart restore rehearse test-arm64

# Pass options as in: make run ARGS="--port 9000"
run:
	@$(MAKE) --no-print-directory --jobs=2 web/dist/index.html forja
	$(FORJA) dev $(ARGS)

# MAKEFLAGS is cleared, or cargo would keep to make's number of jobs.
forja:
	MAKEFLAGS= $(HUGE_PAGES) cargo build $(CARGO_FLAGS) --bin forja

# The three in the middle leave a core idle at times, so they go side by side.
test: test-backend
	$(MAKE) --jobs=2 --output-sync --old-file=forja test-studio test-api test-python
	$(MAKE) test-web

test-backend: $(VENV)/installed
	AWS_EC2_METADATA_DISABLED=true $(VENV)/bin/cfn-lint infra/template.yaml
	$(VENV)/bin/python -B -m unittest discover --start-directory tests/stack
	$(VENV)/bin/python -B -m unittest clients.generate.test_generate
	$(VENV)/bin/python -B -m clients.generate --check
	cargo build $(CARGO_FLAGS)
	RUST_TEST_THREADS=$(TEST_THREADS) cargo test $(CARGO_FLAGS) --no-fail-fast

test-api: $(VENV)/installed forja
	$(VENV)/bin/python -B tests/schemathesis/run.py $(FORJA)

# The example is a workspace of its own. It takes this one's versions and target folder, so that it
# reuses the dependencies, and clippy compiles it, so that it need not be compiled twice.
# MAKEFLAGS is cleared, or rustc warns that it cannot reach make's job server.
test-studio: $(VENV)/installed forja
	cp Cargo.lock examples/studio/
	cd examples/studio && MAKEFLAGS= CARGO_TARGET_DIR=$(abspath $(TARGET_DIR)) \
		RUSTC_WORKSPACE_WRAPPER=clippy-driver CLIPPY_ARGS=-Dwarnings cargo test

# The mining tutorial and a generated client. mypy runs here, since the example imports that client.
test-python: $(VENV)/installed forja
	FORJA_BIN=$(abspath $(FORJA)) $(VENV)/bin/python -B -m unittest discover --start-directory tests/python_client

# The store and queue tests on another engine. ENGINE=aws uses the account in the environment.
test-engine: $(VENV)/installed
	FORJA_TEST_ENGINE=$(ENGINE) cargo test $(CARGO_FLAGS) --test e2e -- faults:: races:: settlement:: sequencers_that_race an_interrupted_backfill

test-web: web/node_modules forja browser
	$(NPM_WEB) test
	FORJA_BIN=$(abspath $(FORJA)) WRITE='$(SOME_WRITES)' $(NPM_WEB) e2e -- --grep-invert '$(MORE_SCREENS)'

# The browser tests that `test-web` leaves out.
test-screens: web/node_modules forja browser
	FORJA_BIN=$(abspath $(FORJA)) $(NPM_WEB) e2e -- --grep '$(MORE_SCREENS)'

# Every kind of write under every fault, in a browser. `test-web` walks only a few.
test-writes: web/node_modules forja browser
	FORJA_BIN=$(abspath $(FORJA)) $(NPM_WEB) e2e -- writes.spec

test-clients: forja sdks
	$(WITH_SDKS) python3 -B -m clients.testing $(FORJA) -- clients/dart/run-tests
	$(WITH_SDKS) python3 -B -m clients.testing $(FORJA) -- clients/csharp/run-tests

sdks:
	@$(WITH_SDKS); export PATH; { command -v dart && command -v dotnet; } >/dev/null || \
		micromamba create --yes --quiet --prefix $(abspath $(SDKS)) --channel conda-forge dart-sdk dotnet-sdk=8 || \
		{ echo "Install the Dart and .NET SDKs, or micromamba, which fetches them."; exit 1; }
	@# conda-forge's Dart comes without this file, and its analyzer does not start without it.
	@if test -x $(SDKS)/bin/dart; then $(SDKS)/bin/dart --version | cut -d' ' -f4 > $(SDKS)/version; fi

# docs/desktop.md lists the system's packages that these need.
test-desktop: forja web/node_modules
	$(NPM_WEB) build:desktop
	$(DESKTOP_CARGO) build --locked
	python3 -B desktop/tests/run.py $(FORJA) $(TARGET_DIR)/debug/forja-desktop $(TARGET_DIR)/desktop-screenshots

# As in: make desktop API_URL=https://api.example.com
desktop: web/node_modules desktop/node_modules
	$(NPM_WEB) build:desktop
	cd desktop && FORJA_API_URL=$(API_URL) CARGO_TARGET_DIR=$(abspath $(TARGET_DIR)) npx tauri build -- --locked

# A release build holds the web client that was there when it was compiled, so it is compiled afresh.
dist: web/dist/index.html
	cargo clean --quiet --release --package forja
	cargo build $(CARGO_FLAGS) --release --bin forja
	rm -rf $(TARGET_DIR)/dist/$(PACKAGE) && mkdir -p $(TARGET_DIR)/dist/$(PACKAGE)
	cp -R $(TARGET_DIR)/release/forja README.md CHANGELOG.md LICENSE content docs $(TARGET_DIR)/dist/$(PACKAGE)
	tar -C $(TARGET_DIR)/dist -czf $(TARGET_DIR)/dist/$(PACKAGE).tar.gz $(PACKAGE)
	@echo "Wrote $(TARGET_DIR)/dist/$(PACKAGE).tar.gz"

# Playwright's own, unless the machine has one.
browser: web/node_modules
	@test -n "$$CHROMIUM" || command -v chromium >/dev/null || (cd web && npx playwright install chromium)

lint: lint-rust lint-desktop lint-others lint-clients

lint-rust:
	cargo fmt --all --check
	rustfmt --check --edition 2024 $(shell find examples/studio/src examples/studio/tests -name "*.rs")
	$(CLIPPY)

lint-desktop:
	$(DESKTOP_CARGO) fmt --check
	$(DESKTOP_CARGO) clippy --locked -- -D warnings

lint-clients: sdks
	$(WITH_SDKS) clients/dart/check
	$(WITH_SDKS) clients/csharp/check

lint-others: $(BASELINE)/node_modules web/node_modules $(VENV)/installed
	$(VENV)/bin/ruff check tests examples/mining clients desktop/tests
	$(VENV)/bin/mypy --strict --package clients.testing --module clients.generate.__main__
	$(VENV)/bin/mypy --strict desktop/tests clients/csharp/Tests~/metas.py
	$(VENV)/bin/shellcheck --external-sources .ci/run infra/deploy infra/upload-web clients/*/check clients/*/run-tests clients/dart/resolve
	@if command -v go >/dev/null; then test -z "$$(gofmt -l tests/go)" && \
		GO111MODULE=off GOPATH=/usr/share/gocode go vet tests/go/check.go; else echo "SKIPPED: Go is not installed"; fi
	npm --prefix $(BASELINE) run --silent lint
	$(NPM_WEB) lint
	$(NPM_WEB) typecheck

# Pass options as in: make simulate ARGS="--actions 1000000"
simulate:
	cargo build $(CARGO_FLAGS) --release --bin simulate
	$(TARGET_DIR)/release/simulate $(ARGS)

fuzz:
	cargo fuzz --version || cargo install --locked cargo-fuzz
	set -e; for parser in $(PARSERS); do \
		corpus=$(abspath $(TARGET_DIR))/fuzz-corpus/$$parser; mkdir -p $$corpus; \
		PARSER=$$parser CORPUS=$$corpus cargo fuzz run --fuzz-dir tests/fuzz --target-dir $(TARGET_DIR) \
			--dev --sanitizer none --features libfuzzer parsers $$corpus \
			-- -max_total_time=$(FUZZ_SECONDS) -timeout=10 -verbosity=0 -print_funcs=0 -print_final_stats=1; \
	done

record-release: forja
	cargo test $(CARGO_FLAGS) --test e2e -- --ignored record_this_release

# Name some as in: make bench ARGS="throughput units"
bench: $(BASELINE)/node_modules $(if $(filter local,$(or $(ARGS),local)),$(FIRST_RELEASE)/release/forja)
	cargo build $(CARGO_FLAGS) --release
	$(IN_MEMORY) $(TARGET_DIR)/release/bench $(ARGS)

# Release 0.1.0, to be timed beside this one.
$(FIRST_RELEASE)/release/forja:
	mkdir -p $(FIRST_RELEASE)/source
	git archive 315cbc4 | tar -x -C $(FIRST_RELEASE)/source
	cargo build --manifest-path $(FIRST_RELEASE)/source/Cargo.toml --target-dir $(FIRST_RELEASE) \
		$(CARGO_FLAGS) --release --bin forja

openapi: forja
	$(FORJA) openapi > docs/openapi.json
	python3 -B -m clients.generate

template: forja
	$(FORJA) template > infra/template.yaml

lambdas: $(VENV)/installed
	PATH="$(abspath $(VENV))/bin:$$PATH" cargo lambda build --locked --release \
		--$(subst _,-,$(ARCH)) --lambda-dir target/lambda $(addprefix --bin ,$(FUNCTIONS))

deploy: forja $(SAM_VENV)/installed $(AWS_VENV)/installed
	@PATH="$(abspath $(AWS_VENV))/bin:$$PATH" SAM=$(SAM_VENV)/bin/sam FORJA=$(FORJA) STACK=$(STACK) ARCH=$(ARCH) \
		FROM=$(FROM) CONTENT=$(CONTENT) API_URL=$(API_URL) ADMIN_EMAIL=$(ADMIN_EMAIL) \
		infra/deploy $(PARAMETERS)

restart: forja
	$(FORJA) restart --stack $(STACK)

# As in: make restore FROM=forja STACK=forja-2 AT=2027-01-31T14:05:00-03:00
restore: forja
	$(if $(FROM),,$(error name the old stack with FROM and the new one with STACK))
	$(FORJA) restore --from $(FROM) --stack $(STACK) $(if $(AT),--time $(AT)) $(if $(BACKUP),--backup $(BACKUP))
	$(MAKE) deploy

# Deploys, restarts and restores stacks on an emulator. Everything is fetched and built first,
# since the rehearsal itself reaches only loopback.
rehearse: forja lambdas web/dist/index.html $(SAM_VENV)/installed $(AWS_VENV)/installed
	$(VENV)/bin/python -B tests/stack/rehearse.py $(FORJA) $(ARCH)

test-arm64: forja
	$(MAKE) lambdas ARCH=arm64
	FORJA_ARM64_DIR=$(abspath target/lambda) cargo test $(CARGO_FLAGS) --test e2e -- each_lambda_binary

web/dist/index.html: web/node_modules $(WEB_SOURCES)
	$(NPM_WEB) build

$(VENV)/installed: tests/requirements.txt
	python3 -m venv $(VENV)
	$(VENV)/bin/pip install --quiet --requirement $<
	touch $@

# Apart from the others, because it pins a cfn-lint of its own.
$(SAM_VENV)/installed:
	python3 -m venv $(SAM_VENV)
	$(SAM_VENV)/bin/pip install --quiet 'aws-sam-cli>=1.150,<2'
	touch $@

$(AWS_VENV)/installed:
	python3 -m venv $(AWS_VENV)
	$(AWS_VENV)/bin/pip install --quiet 'awscli>=1.40,<2'
	touch $@

%/node_modules: %/package-lock.json
	npm --prefix $* ci
	touch $@
