# Other systems, as far as a Debian machine can stand in for them. Each target installs what it
# lacks, and works in a folder of its own under $(BUILD)/ports.

.PHONY: ports test-musl test-arm test-sdl2-compat build-macos

PORTS = $(abspath $(BUILD))/ports

ports: ## all of the next four
	@$(MAKE) build-macos
	@$(MAKE) test-sdl2-compat
	@$(MAKE) test-arm
	@$(MAKE) test-musl

$(PORTS)/%/root/ready: tools/build/port_root.sh
	@$(PACKAGES) --install $*
	@sh tools/build/port_root.sh $* $(@D)
	@touch $@

# port NAME,COMPILER[,FLAGS]: a make that finds no library but those of that port.
port = PKG_CONFIG_LIBDIR=$(PORTS)/$1/none $(MAKE) BUILD=$(PORTS)/$1 CC='$2' CFLAGS='-O2 -Werror $3' \
	CPPFLAGS='-isystem $(PORTS)/$1/root/include $3' \
	LDFLAGS='-L$(PORTS)/$1/root/lib -Wl,-rpath,$(PORTS)/$1/root/lib'

# The tests of installing use the machine's own compilers and Python, which are built on glibc.
test-musl: $(PORTS)/musl/root/ready ## run the tests with musl as the C library
	@$(PACKAGES) --install test
	+@$(call port,musl,musl-gcc) NEEDED='sodium expat zlib iconv image' check \
		SCRIPT_TESTS='$(filter-out %/install.sh %/sdl.sh,$(SCRIPT_TESTS))'

ARM_EMULATOR = qemu-aarch64 -L $(PORTS)/arm/root/system
test-arm: $(PORTS)/arm/root/ready ## run the unit tests and fuzz seeds on 64-bit Arm, under qemu
	+@$(call port,arm,aarch64-linux-gnu-gcc) AR=aarch64-linux-gnu-ar OBJCOPY=aarch64-linux-gnu-objcopy \
		NEEDED='sodium expat zlib utf8proc iconv image' EMULATOR='$(ARM_EMULATOR)' SCRIPT_TESTS= check

test-sdl2-compat: $(PORTS)/sdl2-compat/root/ready ## run the window's tests on SDL3, through sdl2-compat
	@$(PACKAGES) --install test
	@SDL2_COMPAT=$(<D)/lib/libSDL2-2.0.so.0 $(MAKE) NEEDED=sdl ONLY=sdl check

# conda-forge's libiconv stands in for Apple's, and has other names for its functions.
MACOS_FLAGS := $(foreach name,iconv iconv_open iconv_close,-D$(name)=lib$(name)) \
	-Wno-enum-float-conversion
ZIG = $(PORTS)/macos/root/zig/bin/zig
build-macos: export ZIG_GLOBAL_CACHE_DIR = $(PORTS)/macos/cache
build-macos: export ZIG_LOCAL_CACHE_DIR = $(PORTS)/macos/cache
build-macos: $(PORTS)/macos/root/ready ## compile and link for macOS with zig; nothing is run
	+@$(call port,macos,$(ZIG) cc -target aarch64-macos,$(MACOS_FLAGS)) AR='$(ZIG) ar' \
		NEEDED='sodium expat zlib archive iconv image' programs
