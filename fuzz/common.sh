# shellcheck shell=bash disable=SC2034
# What fuzz/run and fuzz/coverage share.
targets=(fuzz/*_fuzz.cpp)
targets=("${targets[@]#fuzz/}")
targets=("${targets[@]%_fuzz.cpp}")
# For any other target, libFuzzer takes 4096 bytes or the longest seed.
declare -A longest_input=([font]=8192 [shaping]=16384 [text]=400 [outline]=400 [model]=144)
corpus=${FUZZ_CORPUS:-build-fuzz/corpus}

# Usage: build FOLDER [CMAKE_OPTION]...
build() {
    scripts/install-packages clang cmake libbrotli-dev libclang-rt-dev libfontconfig-dev libpugixml-dev llvm \
        ninja-build pkg-config python3-fonttools zlib1g-dev
    cmake -S . -B "$1" -G Ninja --log-level=WARNING -DGLYPHMESH_FUZZ=ON -DGLYPHMESH_TOOL=OFF \
        -DCMAKE_CXX_COMPILER=clang++ -DCMAKE_BUILD_TYPE=None "${@:2}"
    cmake --build "$1"
}
