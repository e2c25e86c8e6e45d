# Installing, the source archive and the Debian package.

.PHONY: install uninstall dist distcheck deb deb-found

RELEASE := sokoban-$(VERSION)
SOURCES := $(wildcard Makefile README.md CHANGELOG.md LICENSE .ci .clang-format .clang-tidy .gitignore \
	docs game maps plugins tests tools)

# place ACTION,FRONT_ENDS
place = @BUILD=$(call quote,$(BUILD)) VERSION=$(VERSION) PROGRAMS='$(notdir $(PROGRAMS))' \
	SHARED_NAME=$(SHARED_NAME) SHARED_LINK=$(SHARED_LINK) LIBS=$(call quote,$(strip $(FOUND_LIBS))) \
	FRONT_ENDS='$2' sh tools/build/install.sh $1 $(call quote,$(DESTDIR)$(PREFIX))

install: all ## install under PREFIX (/usr/local), inside DESTDIR if that is set
	$(call place,install,$(FRONT_ENDS))

# With sdl, which may have been found when it was installed though it is not now.
uninstall: ## remove what `make install` put there
	$(call place,uninstall,$(FRONT_ENDS) sdl)

dist: ## make the source archive, build/sokoban-VERSION.tar.gz
	@sh tools/build/dist.sh $(BUILD) $(RELEASE) $(SOURCES)

distcheck: ## test that the source archive builds, and that it and the Debian package play
	@$(PACKAGES) --install test
	@$(MAKE) all
	@BUILD=$(abspath $(BUILD)) sh tests/run.sh tests/dist/packages.sh

deb: ## install what is missing, and make the Debian package in build/
	@$(PACKAGES) --install deb
	@$(MAKE) deb-found

deb-found:
	@rm -rf $(BUILD)/deb
	@$(MAKE) install PREFIX=/usr DESTDIR=$(BUILD)/deb/debian/sokoban
	@sh tools/build/deb.sh $(BUILD)/deb $(VERSION)
