# Builds the product into $(BUILD), in the shape of an installed tree.

export CC CPPFLAGS CFLAGS LDFLAGS WITHOUT
PACKAGES := sh tools/build/packages.sh
quote = '$(subst ','\'',$1)'

# Probed on every run, and rewritten only on a change, which then rebuilds everything.
CONFIG := $(BUILD)/config.mk
ifneq ($(filter-out clean help play test format,$(or $(MAKECMDGOALS),all)),)
$(shell $(foreach name,CC CPPFLAGS CFLAGS LDFLAGS WITHOUT,$(name)=$(call quote,$($(name)))) \
	sh tools/build/configure.sh $(CONFIG))
include $(CONFIG)
endif

WARNINGS := -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wstrict-prototypes -Wvla
SOURCE_FLAGS = -std=c11 -D_GNU_SOURCE -D_FILE_OFFSET_BITS=64 -Iplugins $(FOUND_CFLAGS) $(CPPFLAGS) $(WARNINGS)
COMPILE = $(CC) $(SOURCE_FLAGS) $(OWN_CFLAGS) -pthread -fPIC -fvisibility=hidden $(CFLAGS)
LINK = $(CC) -pthread $(CFLAGS) $(LDFLAGS)
ifndef V
show = @printf '  %-5s %s\n' $1 $@;
endif

# Every file under these folders, at any depth, that matches a pattern.
under = $(foreach entry,$(wildcard $(1:=/*)),$(call under,$(entry),$2) $(filter $2,$(entry)))
objects = $(patsubst %.c,$(BUILD)/obj/%.o,$(wildcard $1))
folders = $(patsubst $1/%/,%,$(sort $(dir $(wildcard $1/*/*.c))))

LIBRARY := $(BUILD)/obj/libgame.a
TOOLS := $(call folders,tools)
PLUGIN_PARTS := common layout art
FRONT_ENDS := $(filter-out $(PLUGIN_PARTS) template web $(if $(HAVE_SDL),,sdl),$(call folders,plugins))
PROGRAMS := $(addprefix $(BUILD)/bin/,$(TOOLS) sokoban)
PLUGINS := $(FRONT_ENDS:%=$(BUILD)/lib/sokoban/%.so)
PACKS := $(patsubst maps/%.txt,$(BUILD)/share/sokoban/%_enc.txt,$(wildcard maps/*.txt))

all: programs $(PACKS)
programs: $(PROGRAMS) $(PLUGINS)

# NEEDED names optional libraries that a check is about, so that it cannot pass without them.
LACKING = $(filter-out $(FOUND),$(NEEDED))
.PHONY: programs required FORCE
required:
	$(if $(LACKING),$(error not found: $(LACKING)))
	$(if $(HAVE_SODIUM),@:,@$(PACKAGES) --name play)

# Keeps a value in a file that changes only with the value, for targets to depend on.
define remember
@mkdir -p $(@D); echo $(call quote,$1) | cmp -s - $@ || echo $(call quote,$1) >$@
endef

$(BUILD)/obj/%.o: %.c $(CONFIG) tools/build/product.mk | required
	@mkdir -p $(@D)
	$(call show,CC) $(COMPILE) -MMD -MP -c $< -o $@
-include $(call under,$(BUILD)/obj,%.d)

# Plugins get no path into game/.
$(BUILD)/obj/game/%.o $(BUILD)/obj/tools/%.o: OWN_CFLAGS = -Igame
$(BUILD)/obj/plugins/sdl/%.o: OWN_CFLAGS = $(SDL_CFLAGS)
$(BUILD)/obj/game/base/places.o: OWN_CFLAGS = -Igame -DSOKOBAN_PREFIX='"$(PREFIX)"'
$(BUILD)/obj/game/base/places.o: $(BUILD)/obj/prefix
$(BUILD)/obj/prefix: FORCE
	$(call remember,$(PREFIX))

# A source file that comes or goes relinks everything.
$(BUILD)/obj/sources: FORCE
	$(call remember,$(sort $(call under,game tools plugins,%.c)))

# What the game shares with the front ends.
SHARED_SOURCES := plugins/common/unicode.c plugins/common/palette.c $(addprefix plugins/art/, \
	image.c image_file.c skin_file.c skin_layout.c)

# Appended rather than replaced, since two folders may each have a file of one name.
$(LIBRARY): $(call objects,$(filter-out game/host/main.c game/webhost/%,$(call under,game,%.c)) $(SHARED_SOURCES)) \
		$(BUILD)/obj/sources
	$(call show,AR) rm -f $@ && $(AR) qcs $@ $(filter %.o,$^)

$(BUILD)/bin/sokoban: $(call objects,game/host/main.c)
$(foreach tool,$(TOOLS),$(eval $(BUILD)/bin/$(tool): $(call objects,tools/$(tool)/*.c)))
$(PROGRAMS): $(LIBRARY)
	@mkdir -p $(@D)
	$(call show,LINK) $(LINK) -o $@ $(filter %.o,$^) $(LIBRARY) $(OWN_LIBS) $(FOUND_LIBS) $(LDLIBS)

# Each front end takes from this only what it calls.
PLUGIN_LIBRARY := $(BUILD)/obj/libplugin.a
$(PLUGIN_LIBRARY): $(call objects,$(PLUGIN_PARTS:%=plugins/%/*.c)) $(BUILD)/obj/sources
	$(call show,AR) rm -f $@ && $(AR) qcs $@ $(filter %.o,$^)

$(foreach name,$(FRONT_ENDS),$(eval $(BUILD)/lib/sokoban/$(name).so: \
	$(call objects,$(call under,plugins/$(name),%.c))))
$(BUILD)/lib/sokoban/ansi.so: OWN_LIBS = -lm
$(BUILD)/lib/sokoban/sdl.so: OWN_LIBS = $(SDL_LIBS) $(filter -ldl,$(FOUND_LIBS)) -lm
$(PLUGINS): $(PLUGIN_LIBRARY)
	@mkdir -p $(@D)
	$(call show,LINK) $(LINK) -shared -o $@ $(filter %.o,$^) $(PLUGIN_LIBRARY) $(OWN_LIBS)

# Stored solutions set the par as they are. Only a file with none is solved: the five stages.
$(BUILD)/share/sokoban/%_enc.txt: maps/%.txt $(BUILD)/bin/mapenc
	@mkdir -p $(@D)
	$(call show,PACK) $(EMULATOR) $(BUILD)/bin/mapenc --force --quiet --strip-solutions \
		$$(grep -q Solution $< || echo --verify) $< $@
