# The front door. CMake and Ninja do the building; scripts/ holds the rest.
PREFIX ?= /usr/local
MAKEFLAGS += --no-print-directory

.PHONY: play build test lint format bench install clean packages

play: build ## Build, bake what is missing and play; ARGS go to felucca
	@build/bin/felucca $(ARGS)

build: build/build.ninja ## Optimised programs in build/bin/
	@ninja -C build

test: ## All tests, or those whose path contains ONLY
	@scripts/packages build test
	@$(MAKE) build/build.ninja build/sanitize/build.ninja node_modules/.package-lock.json
	@scripts/test $(ONLY)

lint: ## All checks, on every file or those whose path contains ONLY
	@scripts/packages build test lint
	@$(MAKE) build/sanitize/build.ninja node_modules/.package-lock.json
	@scripts/lint $(ONLY)

format: ## Format the C files that differ from the last commit
	@git ls-files -z --modified --others --exclude-standard '*.c' '*.h' | \
	    xargs -0 -r -I{} sh -c '[ ! -f "$$1" ] || clang-format -i "$$1"' sh {}

bench: build ## Speed and memory figures
	@ninja -C build benches
	@for source in bench/*_bench.c; do build/$${source%.c} || exit 1; done

install: build ## Programs and content under PREFIX
	@cmake --install build --prefix "$(PREFIX)"

clean:
	rm -rf build node_modules

packages:
	@scripts/packages build

build/build.ninja: | packages
	@cmake -S . -B build -G Ninja --log-level=WARNING

build/sanitize/build.ninja: | packages
	@cmake -S . -B build/sanitize -G Ninja --log-level=WARNING -DFELUCCA_SANITIZE=ON

node_modules/.package-lock.json: package-lock.json
	@npm ci --no-audit --no-fund --loglevel=error
