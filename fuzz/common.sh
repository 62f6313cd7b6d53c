# shellcheck shell=bash disable=SC2034
# What fuzz/run and fuzz/coverage share.
targets=(font shaping text outline)
declare -A longest_input=([font]=8192 [shaping]=16384 [text]=400 [outline]=400)
corpus=${FUZZ_CORPUS:-build-fuzz/corpus}

# Usage: build FOLDER [CMAKE_OPTION]...
build() {
    scripts/install-packages clang cmake libclang-rt-dev llvm ninja-build python3-fonttools
    cmake -S . -B "$1" -G Ninja --log-level=WARNING -DGLYPHMESH_FUZZ=ON -DGLYPHMESH_TOOL=OFF \
        -DCMAKE_CXX_COMPILER=clang++ -DCMAKE_BUILD_TYPE=None "${@:2}"
    cmake --build "$1"
}
