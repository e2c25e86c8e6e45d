# `make help` lists the targets. CC, CFLAGS, CPPFLAGS, LDFLAGS, PREFIX and DESTDIR are honoured.
# WITHOUT='expat zlib archive utf8proc image sdl' leaves optional libraries out.
# BUILD names the output folder.

BUILD ?= build
PREFIX ?= /usr/local
CFLAGS ?= -O2 -g
VERSION := $(shell sed -n 's/.*SOKOBAN_VERSION "\(.*\)"/\1/p' game/base/version.h)

MAKEFLAGS += --no-builtin-rules --no-print-directory
.DELETE_ON_ERROR:
.PHONY: all play clean help

all: ## build the programs, front ends and bundled packs

include tools/build/product.mk
include tools/build/library.mk
include tools/build/checks.mk
include tools/build/web.mk
include tools/build/ports.mk
include tools/build/screenshot.mk
include tools/build/install.mk

# A second make, here and for the tests, so that packages just installed are found.
play: ## install what is missing, build, and play the five stages
	@$(PACKAGES) --install play
	@$(MAKE) all
	$(BUILD)/bin/sokoban $(BUILD)/share/sokoban/map_enc.txt

clean: ## remove everything that was built
	rm -rf $(BUILD)

help: ## show this list
	@sed -n 's/^\([a-z0-9-]*\):.*## /\1|/p' Makefile tools/build/*.mk | \
		awk -F'|' '{ printf "make %-16s %s\n", $$1, $$2 }'
