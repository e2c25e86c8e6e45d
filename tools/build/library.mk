# libsokoban: the files of game/api, with what they call, and none of the game's messages.

OBJCOPY ?= objcopy
ifeq ($(findstring darwin,$(shell $(CC) -dumpmachine)),)
SHARED_NAME := libsokoban.so.1
SHARED_LINK := libsokoban.so
SHARED_FLAGS := -shared -Wl,-soname,$(SHARED_NAME)
HIDE = $(OBJCOPY) --localize-hidden $1
else
SHARED_NAME := libsokoban.1.dylib
SHARED_LINK := libsokoban.dylib
SHARED_FLAGS := -dynamiclib -Wl,-install_name,@rpath/$(SHARED_NAME)
HIDE = : # ld -r has done it
endif

all: $(BUILD)/lib/$(SHARED_LINK) $(BUILD)/lib/libsokoban.a

TOOLKIT_MESSAGES := $(patsubst game/text/%/messages.c,$(BUILD)/obj/messages_%.o,$(wildcard game/text/*/messages.c))
$(BUILD)/obj/messages_%.o: game/text/%/messages.c $(BUILD)/obj/game/text/%/messages.o
	$(call show,CC) $(COMPILE) -Igame -DTOOLKIT_MESSAGES_ONLY -c $< -o $@

# One object, so that the static library too exports nothing but sokoban_*.
$(BUILD)/obj/sokoban.o: $(call objects,game/api/*.c) $(TOOLKIT_MESSAGES) $(LIBRARY)
	$(call show,LINK) $(CC) -r -nostdlib -o $@ $^ && $(call HIDE,$@)

$(BUILD)/lib/libsokoban.a: $(BUILD)/obj/sokoban.o
	@mkdir -p $(@D)
	$(call show,AR) rm -f $@ && $(AR) qcs $@ $<

$(BUILD)/lib/$(SHARED_LINK): $(BUILD)/obj/sokoban.o
	@mkdir -p $(@D)
	$(call show,LINK) $(LINK) $(SHARED_FLAGS) -o $(@D)/$(SHARED_NAME) $< $(FOUND_LIBS) $(LDLIBS)
	@ln -sf $(SHARED_NAME) $@
