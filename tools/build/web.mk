# The web page: the game as WebAssembly, the script, and the HTML that holds them.
# WEB_SOURCES names a folder with the sources of libsodium, zlib, expat and libarchive.

.PHONY: web web-found test-web test-web-found lint-web

WEB := $(BUILD)/web
WEB_SOURCES ?= $(WEB)/sources
RUNTIME := $(BUILD)/share/sokoban/runtime.html
WHOLE_GAME := $(BUILD)/sokoban.html
NODE_TOOLS := $(WEB)/node_modules/.bin
# Debian's emscripten keeps its modules where only Debian's node looks.
NODE := NODE_PATH=$(abspath $(WEB))/node_modules:/usr/share/nodejs
EMCC ?= emcc
EMAR ?= emar

web: ## install what is missing, and build the web page's runtime and build/sokoban.html
	@$(PACKAGES) --install web
	@$(MAKE) $(WEB_SOURCES)
	@$(MAKE) web-found

web-found: all $(RUNTIME) $(WHOLE_GAME)

$(WEB)/sources:
	@sh tools/build/web_sources.sh $@

$(WEB)/node_modules/.package-lock.json: plugins/web/package.json plugins/web/package-lock.json
	@mkdir -p $(WEB) && cp $^ $(WEB)
	$(call show,NPM) cd $(WEB) && npm ci --silent --no-audit --no-fund --ignore-scripts
NODE_MODULES := $(WEB)/node_modules/.package-lock.json

# What takes time is built for speed, and the rest for size. Browsers have had these extensions
# since 2023.
WEB_FEATURES := -mnontrapping-fptoint -msign-ext
WEB_OPTIMISE := -Os
$(addprefix $(WEB)/obj/,game/solver/%.o game/deadlock/%.o game/generator/%.o plugins/art/%.o) \
	$(WEB)/libraries/libsodium/src/libsodium/crypto_pwhash/%.o: WEB_OPTIMISE := -O2 $(WEB_FEATURES)

# ---- The libraries: of each, only what the game calls is linked ----

SODIUM := $(WEB_SOURCES)/libsodium
EXPAT := $(WEB_SOURCES)/expat/expat/lib
ARCHIVE := $(WEB_SOURCES)/libarchive/libarchive
ARCHIVE_PARTS := acl blake2s_ref blake2sp_ref check_magic cmdline cryptor entry entry_sparse \
	entry_xattr hmac ppmd7 ppmd8 rb read read_add_passphrase read_open_memory string string_sprintf \
	util virtual $(addprefix read_support_filter_,bzip2 program xz zstd) \
	$(addprefix read_support_format_,7zip rar rar5 raw tar zip)
WEB_LIBRARY_SOURCES := $(call under,$(SODIUM)/src/libsodium,%.c) \
	$(patsubst %,$(WEB_SOURCES)/zlib/%.c,adler32 crc32 inffast inflate inftrees zutil) \
	$(patsubst %,$(EXPAT)/%.c,xmlparse xmlrole xmltok) \
	$(patsubst %,$(ARCHIVE)/archive_%.c,$(ARCHIVE_PARTS)) $(ARCHIVE)/filter_fork_posix.c
WEB_INCLUDES := $(addprefix -isystem ,$(WEB)/include $(WEB)/include/sodium $(SODIUM)/src/libsodium/include \
	$(SODIUM)/src/libsodium/include/sodium $(WEB_SOURCES)/zlib $(EXPAT) $(ARCHIVE))

$(WEB)/include/config.h: tools/build/web_libraries.h
	@mkdir -p $(@D)/sodium && cp $(SODIUM)/builds/msvc/version.h $(@D)/sodium
	@cp $< $(@D)/expat_config.h && cp $< $@

# The system's own header, without the rest of its folder.
$(WEB)/include/stb/stb_image.h:
	@mkdir -p $(@D) && cp $(filter %/stb_image.h,$(shell echo '#include <stb/stb_image.h>' | \
		$(CC) $(CPPFLAGS) -M -x c -)) $@
$(WEB)/obj/plugins/art/image_file.o: $(WEB)/include/stb/stb_image.h

$(WEB)/libraries/%.o: $(WEB_SOURCES)/%.c $(WEB)/include/config.h
	@mkdir -p $(@D)
	$(call show,EMCC) $(NODE) $(EMCC) -w $(WEB_OPTIMISE) -DHAVE_CONFIG_H -include $(WEB)/include/config.h \
		$(WEB_INCLUDES) -c $< -o $@

$(WEB)/libraries.a: $(WEB_LIBRARY_SOURCES:$(WEB_SOURCES)/%.c=$(WEB)/libraries/%.o)
	$(call show,AR) rm -f $@ && $(EMAR) qcs $@ $^

# ---- The game ----

web_objects = $(patsubst %.c,$(WEB)/obj/%.o,$1)
WEB_ENTRIES := $(call web_objects,$(wildcard game/webhost/*.c plugins/web/*.c))
WEB_PARTS := $(call web_objects,$(filter-out game/host/% game/api/% game/webhost/%, \
	$(call under,game plugins/common plugins/art,%.c)))

$(WEB)/obj/%.o: %.c $(WEB)/include/config.h tools/build/web.mk
	@mkdir -p $(@D)
	$(call show,EMCC) $(NODE) $(EMCC) -std=c11 -D_GNU_SOURCE $(WARNINGS) $(WEB_OPTIMISE) -Igame -Iplugins \
		$(WEB_INCLUDES) $(addprefix -DHAVE_,EXPAT ZLIB ARCHIVE ICONV IMAGE) -DLINKED_WITH_ARCHIVE \
		-DSOKOBAN_PREFIX='"/game"' -MMD -MP -c $< -o $@
-include $(call under,$(WEB)/obj,%.d)

$(WEB)/game.a: $(WEB_PARTS) $(BUILD)/obj/sources
	$(call show,AR) rm -f $@ && $(EMAR) qcs $@ $(WEB_PARTS)

# Emscripten takes the functions that the script gives for undefined, so web_page.mjs checks instead.
WEB_LINK := -O2 --no-entry -sALLOW_MEMORY_GROWTH -sTOTAL_STACK=2MB -sDYNAMIC_EXECUTION=0 \
	-sWARN_ON_UNDEFINED_SYMBOLS=0 -sERROR_ON_UNDEFINED_SYMBOLS=0 -sLLD_REPORT_UNDEFINED
$(WEB)/program.js: $(WEB_ENTRIES) $(WEB)/game.a $(WEB)/libraries.a
	$(call show,LINK) $(NODE) $(EMCC) $(WEB_LINK) -o $@ $^ -sMODULARIZE -sENVIRONMENT=web,worker \
		-Wl,--wrap=root_from_passphrase,--wrap=passphrase_respell -sEXPORTED_FUNCTIONS=_malloc,_free \
		-sEXPORTED_RUNTIME_METHODS=FS,ENV,UTF8ToString,allocateUTF8

# ---- The page ----

SCRIPTS := $(wildcard plugins/web/script/*.ts)
$(WEB)/script.js: $(SCRIPTS) $(WEB)/program.js $(NODE_MODULES)
	$(call show,TSC) $(NODE_TOOLS)/tsc --project plugins/web
	@$(NODE_TOOLS)/esbuild plugins/web/script/main.ts --bundle --minify --target=es2020 \
		--log-level=warning --alias:program=$(abspath $(WEB))/program.js --outfile=$@

PAGE_PARTS := plugins/web/page.html plugins/web/page.css $(WEB)/script.js tools/build/web_page.mjs
$(RUNTIME): $(PAGE_PARTS)
	$(call show,PAGE) node tools/build/web_page.mjs $(WEB) >$@
$(WHOLE_GAME): $(PAGE_PARTS) $(PACKS)
	$(call show,PAGE) node tools/build/web_page.mjs $(WEB) $(PACKS) >$@

# ---- Checks ----

test-web: ## install what is missing, and drive pages in Chromium and Firefox
	@$(PACKAGES) --install test-web
	@$(MAKE) web
	@$(MAKE) test-web-found

test-web-found: web-found
	@$(NODE) BUILD=$(abspath $(BUILD)) node --test --test-concurrency=1 --test-reporter=spec \
		$(call pick,$(wildcard tests/web/*.test.cjs))

lint-web: $(NODE_MODULES)
	$(call show,LINT) $(NODE_TOOLS)/tsc --project plugins/web
	@$(NODE) $(NODE_TOOLS)/eslint --config plugins/web/eslint.config.cjs --max-warnings=0 \
		plugins/web tests/web tests/bench tools/build
