# Builds the package's WebAssembly modules. scripts/web installs the compiler and runs this from the project's root.
out := build-wasm
sources := $(out)/sources
target := --target=wasm32-wasi -mbulk-memory -mnontrapping-fptoint -msign-ext -msimd128 -fvisibility=hidden -DNDEBUG
cxx := clang++ $(target) -std=c++20 -fno-exceptions -fno-rtti -Oz -flto -MMD -MP -Iinclude \
	-DGLYPHMESH_SEPARATE_COMPILATION -DPUGIXML_NO_EXCEPTIONS -DPUGIXML_NO_STL -DPUGIXML_NO_XPATH
# The stack lies first, so that overflowing it traps, and overwrites nothing.
link := -mexec-model=reactor -Wl,--export=malloc,--export=free,--stack-first,-z,stack-size=1048576
# Only what the package calls. --export-dynamic would keep all of libc++.
exports := $(shell grep -oE 'glyphmesh_[a-z_]+' web/src/modules.ts)
# The lowest addresses are the far end of the stack, so offsets may be folded into loads. Alignments are only hints,
# and compress better when they are all alike. Rebuilding the control flow, and further runs, find a little more.
shrink := wasm-opt -Oz --flatten --rereloop -Oz -Oz --dealign --always-inline-max-function-size 5 --one-caller-inline-max-function-size 0 \
	--low-memory-unused --zero-filled-memory --strip-debug --strip-producers --strip-target-features

interface := $(sort $(wildcard src/job/*.cpp src/c/*.cpp)) web/wasm/host.cpp
third_party := -isystem $(sources)/pugixml/src -isystem $(sources)/brotli/c/include -isystem $(sources)/zlib
decoders := $(sources)/brotli/c/{common,dec}/*.c $(sources)/zlib/{adler32,inffast,inflate,inftrees,uncompr,zutil}.c

SHELL := bash
.DELETE_ON_ERROR:
all: $(out)/glyphmesh.wasm $(out)/glyphmesh-svg.wasm $(out)/decompress.wasm

# The second is the first with the SVG reader.
$(out)/glyphmesh.wasm: $(out)/hot.o $(out)/library.o $(out)/interface.o
$(out)/glyphmesh-svg.wasm: $(out)/hot.o $(out)/library.o $(out)/interface-svg.o $(out)/pugixml.o
$(out)/glyphmesh.wasm $(out)/glyphmesh-svg.wasm:
	clang++ $(target) $(link) $(exports:%=-Wl,--export=%) $^ -o $(@:.wasm=-with-names.wasm)
	$(shrink) $(@:.wasm=-with-names.wasm) -o $@

$(out)/decompress.wasm: $(out)/decompress.o
	clang $(target) $(link) -Wl,--export=unpack_web_font,--strip-debug -Os -w -DNO_GZIP $(third_party) $^ $(decoders) \
		-o $@

# Without this, the module is 9 KiB smaller with gzip, and a text takes over a quarter longer.
$(out)/hot.o: web/wasm/hot.cpp | $(sources)/fetched
	$(cxx) -UGLYPHMESH_SEPARATE_COMPILATION -Os -c $< -o $@

$(out)/library.o: src/glyphmesh.cpp | $(sources)/fetched
	$(cxx) -c $< -o $@

# Each is one unit, so that the headers are read once.
$(out)/interface.o: $(interface) $(addprefix src/svg/,colours.cpp plane.cpp strings.cpp values.cpp)
$(out)/interface-svg.o: $(interface) $(sort $(wildcard src/svg/*.cpp))
$(out)/interface-svg.o: cxx += -DGLYPHMESH_SVG
$(out)/interface.o $(out)/interface-svg.o: | $(sources)/fetched
	printf '#include "../%s"\n' $(filter src/%.cpp web/%.cpp,$^) >$(@:.o=.cpp)
	$(cxx) $(third_party) -c $(@:.o=.cpp) -o $@

$(out)/decompress.o: web/wasm/decompress.cpp | $(sources)/fetched
	$(cxx) -UGLYPHMESH_SEPARATE_COMPILATION $(third_party) -c $< -o $@

$(out)/pugixml.o: | $(sources)/fetched
	$(cxx) -c $(sources)/pugixml/src/pugixml.cpp -o $@

$(sources)/fetched:
	web/wasm/fetch-sources $(sources) brotli pugixml zlib
	touch $@

-include $(wildcard $(out)/*.d)
