# Every cargo call names the whole workspace, so that all of them share one set of built
# dependencies.
CARGO_FLAGS := --workspace --locked
FUNCTIONS := $(notdir $(wildcard functions/*))
TARGET_DIR := $(or $(CARGO_TARGET_DIR),target)
FORJA := $(TARGET_DIR)/debug/forja
VENV := .tools/venv
SAM_VENV := .tools/sam
BASELINE := tests/bench/node
# The benchmarks measure Forja, not the disk under the embedded database.
IN_MEMORY := TMPDIR=/dev/shm

STACK ?= forja
ARCH ?= arm64

export SAM_CLI_TELEMETRY := 0

.PHONY: run forja test lint bench bench-browse openapi lambdas deploy

# Pass options as in: make run ARGS="--port 9000"
run: forja
	$(FORJA) dev $(ARGS)

forja:
	cargo build $(CARGO_FLAGS) --bin forja

test: $(VENV)/installed
	AWS_EC2_METADATA_DISABLED=true $(VENV)/bin/cfn-lint infra/template.yaml
	cargo build $(CARGO_FLAGS)
	cargo test $(CARGO_FLAGS) --no-fail-fast

lint: $(BASELINE)/node_modules
	cargo fmt --all --check
	cargo clippy $(CARGO_FLAGS) --all-targets -- -D warnings
	npm --prefix $(BASELINE) run --silent lint

bench: $(BASELINE)/node_modules
	npm --prefix $(BASELINE) run --silent build
	cargo build $(CARGO_FLAGS) --release --bin upgrade --bin forja --bin bench-start-up
	$(IN_MEMORY) $(TARGET_DIR)/release/bench-start-up

bench-browse:
	cargo build $(CARGO_FLAGS) --release --bin forja --bin bench-browse
	$(IN_MEMORY) $(TARGET_DIR)/release/bench-browse

openapi: forja
	$(FORJA) openapi > docs/openapi.json

lambdas: $(VENV)/installed
	PATH="$(abspath $(VENV))/bin:$$PATH" cargo lambda build --locked --release \
		--$(subst _,-,$(ARCH)) --lambda-dir target/lambda $(addprefix --bin ,$(FUNCTIONS))

deploy: lambdas forja $(SAM_VENV)/installed
	$(SAM_VENV)/bin/sam deploy --template-file infra/template.yaml --stack-name $(STACK) \
		--resolve-s3 --capabilities CAPABILITY_IAM --no-fail-on-empty-changeset \
		--parameter-overrides Architecture=$(ARCH) $(PARAMETERS)
	$(FORJA) setup --stack $(STACK) $(if $(ADMIN_EMAIL),--admin-email $(ADMIN_EMAIL))

$(VENV)/installed: tests/requirements.txt
	python3 -m venv $(VENV)
	$(VENV)/bin/pip install --quiet --requirement $<
	touch $@

# Apart from the others, because it pins a cfn-lint of its own.
$(SAM_VENV)/installed:
	python3 -m venv $(SAM_VENV)
	$(SAM_VENV)/bin/pip install --quiet 'aws-sam-cli>=1.150,<2'
	touch $@

$(BASELINE)/node_modules: $(BASELINE)/package-lock.json
	npm --prefix $(BASELINE) ci
	touch $@
