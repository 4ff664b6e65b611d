# The front door. CMake and Ninja do the building; scripts/ holds the rest.
PREFIX ?= /usr/local
MAKEFLAGS += --no-print-directory

.PHONY: play build test soak lint format bench install clean help

play: ## Build the game, bake what is missing and play; ARGS go to felucca
	@scripts/packages build
	@scripts/build build felucca felucca-server felucca-tool paperdoll-program
	@build/bin/felucca $(ARGS)

build: ## Optimised programs in build/bin/
	@scripts/packages build studio
	@scripts/build build

test: ## All tests, or those whose path contains ONLY
	@scripts/packages build studio test
	@$(MAKE) -s node_modules/.package-lock.json
	@scripts/test $(ONLY)

soak: build ## The long runs, or those whose name contains ONLY
	@scripts/packages test
	@$(MAKE) -s node_modules/.package-lock.json
	@scripts/soak $(ONLY)

lint: ## All checks, on every file or those whose path contains ONLY
	@scripts/packages build studio test lint
	@$(MAKE) -s node_modules/.package-lock.json
	@scripts/lint $(ONLY)

format: ## Format the C files that differ from the last commit
	@{ git diff -z --name-only HEAD '*.[ch]'; git ls-files -z --others --exclude-standard '*.[ch]'; } | \
	    xargs -0 -r -I{} sh -c '[ ! -f "$$1" ] || clang-format -i "$$1"' sh {}

bench: build ## Speed and memory figures: all, or the benches whose name contains ONLY
	@scripts/bench $(ONLY)

install: build ## Programs and content under PREFIX
	@cmake --install build --prefix "$(PREFIX)"

clean: ## Remove all that was built or fetched
	rm -rf build node_modules

help: ## This list
	@sed -n 's/^\([a-z]*\):.*## /make \1\t/p' Makefile | expand -t 14

node_modules/.package-lock.json: package-lock.json
	@npm ci --no-update-notifier --no-audit --no-fund --loglevel=error >&2
