# Tests, lint, fuzzing, coverage and benchmarks. ONLY=WORD runs those with WORD in their name.

.PHONY: test check test-programs sanitize race coverage lint lint-found format fuzz fuzzers bench

pick = $(if $(ONLY),$(foreach name,$1,$(if $(findstring $(ONLY),$(notdir $(name))),$(name))),$1)
programs_from = $(patsubst %.c,$(BUILD)/%,$(wildcard $1))

UNIT_TESTS := $(call pick,$(call programs_from,tests/unit/test_*.c))
SCRIPT_TESTS := $(call pick,$(wildcard tests/e2e/*.sh))
FUZZERS := $(call pick,$(call programs_from,tests/fuzz/fuzz_*.c))
HELPERS := $(call programs_from,tests/helpers/*.c)
BENCH_PROGRAMS := $(call programs_from,tests/bench/*.c)

# What tests may call: their own support code, and the inner parts of the tools and plugins.
TEST_LIBRARY := $(BUILD)/obj/libtest.a
$(TEST_LIBRARY): $(filter-out %/main.o,$(call objects,tests/support/*.c tools/*/*.c \
		$(call under,$(addprefix plugins/,$(PLUGIN_PARTS) ansi),%.c))) $(BUILD)/obj/sources
	$(call show,AR) rm -f $@ && $(AR) qcs $@ $(filter %.o,$^)

CMOCKA_CFLAGS = $(shell pkg-config --cflags cmocka 2>/dev/null)
TEST_INCLUDES = -Igame -Itools -Itests $(CMOCKA_CFLAGS)
$(BUILD)/obj/tests/%.o: OWN_CFLAGS = $(TEST_INCLUDES)

# stb's arithmetic overflows, in writing a JPEG and on damaged pixels. Its use of memory is checked.
$(BUILD)/obj/tests/helpers/make_skin.o $(BUILD)/obj/plugins/art/image_file.o: \
	override CFLAGS += -fno-sanitize=shift,signed-integer-overflow

# Without libFuzzer, a fuzz target gets a main that replays its seed corpus.
$(FUZZERS): $(if $(FUZZ_ENGINE),,$(call objects,tests/fuzz/replay.c))
$(FUZZERS): OWN_LIBS = $(FUZZ_ENGINE)
$(UNIT_TESTS): OWN_LIBS = $(shell pkg-config --libs cmocka 2>/dev/null || echo -lcmocka) \
	$(foreach name,malloc calloc realloc,-Wl,--wrap=$(name))
$(UNIT_TESTS): $(call objects,tests/unit/allocation.c)
$(UNIT_TESTS) $(FUZZERS) $(HELPERS) $(BENCH_PROGRAMS): $(BUILD)/%: $(BUILD)/obj/%.o \
		$(TEST_LIBRARY) $(LIBRARY)
	@mkdir -p $(@D)
	$(call show,LINK) $(LINK) -o $@ $(filter %.o,$^) $(TEST_LIBRARY) $(LIBRARY) \
		$(OWN_LIBS) $(FOUND_LIBS) -lm

test: ## install what is missing, build, and run every test
	@$(PACKAGES) --install test
	@$(MAKE) check

test-programs: all $(UNIT_TESTS) $(FUZZERS) $(HELPERS)

check: test-programs
	@BUILD=$(abspath $(BUILD)) EMULATOR=$(call quote,$(EMULATOR)) sh tests/run.sh $(SCRIPT_TESTS) $(UNIT_TESTS) $(FUZZERS)

# variant NAME,FLAGS,TARGETS: a separate build with other compiler flags.
variant = $(MAKE) BUILD=$(BUILD)/$1 CFLAGS='-g -fno-omit-frame-pointer $2' $3
SANITIZERS := -fsanitize=address,undefined -fno-sanitize-recover=all

sanitize: ## run the tests under ASan and UBSan
	+@$(call variant,asan,-O1 $(SANITIZERS),test)

race: ## run the tests of threaded code under ThreadSanitizer
	+@$(call variant,tsan,-O1 -fsanitize=thread,test ONLY=threads)

coverage: ## run the tests and report the line coverage of game/
	@rm -f $(call under,$(BUILD)/coverage,%.gcda)
	+@$(call variant,coverage,-O1 --coverage -fprofile-update=atomic,test)
	@sh tools/build/coverage.sh $(BUILD)/coverage

FUZZ_SECONDS ?= 600
fuzz: ## run each fuzz target for FUZZ_SECONDS (600)
	@$(PACKAGES) --install fuzz
	+@$(call variant,fuzz,-O1 $(SANITIZERS) -fsanitize=fuzzer-no-link,fuzzers \
		CC=clang FUZZ_ENGINE=-fsanitize=fuzzer)

fuzzers: $(FUZZERS:%=%.run)
%.run: % FORCE
	@mkdir -p $<.corpus
	$< -max_total_time=$(FUZZ_SECONDS) -timeout=20 -verbosity=0 -print_final_stats=1 \
		-close_fd_mask=3 -artifact_prefix=$<- $<.corpus tests/fuzz/corpus/$(<F:fuzz_%=%)

bench: ## measure speed and memory, beside peers
	@$(PACKAGES) --install bench
	@$(MAKE) -s all $(BENCH_PROGRAMS) $(HELPERS)
	@for script in $(call pick,$(wildcard tests/bench/*.sh)); do \
		BUILD=$(abspath $(BUILD)) sh $$script || exit; done

FILES ?= $(call under,game tools plugins tests,%.c %.h %.sh) $(wildcard docs/examples/*) .ci/run
CHECKED = $(filter-out tests/frozen/%,$(wildcard $(FILES)))
LINT_FLAGS = $(SOURCE_FLAGS) $(TEST_INCLUDES) -Igame/api $(SDL_CFLAGS) -DSOKOBAN_PREFIX='""'

lint: ## check layout, format, clang-tidy, shellcheck and warnings (FILES=... for some files)
	@$(PACKAGES) --install lint
	@$(MAKE) lint-found $(if $(filter file,$(origin FILES)),lint-web)

lint-found: $(addsuffix .lint,$(filter %.c,$(CHECKED)))
	@COMPILE='$(CC) $(SOURCE_FLAGS)' sh tools/build/structure.sh
	@$(if $(filter %.c %.h,$(CHECKED)),clang-format --dry-run -Werror $(filter %.c %.h,$(CHECKED)))
	@$(if $(filter %.sh %/run,$(CHECKED)),shellcheck -x $(filter %.sh %/run,$(CHECKED)))
	@$(if $(filter %.py,$(CHECKED)),mypy --strict --cache-dir=$(BUILD)/mypy $(filter %.py,$(CHECKED)))

%.c.lint: FORCE
	$(call show,LINT) $(CC) $(LINT_FLAGS) -O2 -Werror -S -o /dev/null $*.c
	@clang $(LINT_FLAGS) -Werror -fsyntax-only $*.c
	@clang-tidy --quiet $*.c -- $(LINT_FLAGS) -fno-caret-diagnostics

format: ## format the C code
	@clang-format -i $(filter %.c %.h,$(CHECKED))
