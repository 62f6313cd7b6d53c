name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  debian:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    container:
      image: node:20-bookworm # Debian 12, with the Node that the web tests need
      options: --cap-add=SYS_PTRACE # for LeakSanitizer
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run

  other-systems:
    name: ${{ matrix.name }}
    strategy:
      fail-fast: false
      matrix:
        include:
          - { name: MSVC, runner: windows-latest }
          - { name: macOS, runner: macos-latest }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Build, install and run the tool
        run: |
          cmake -S . -B build
          cmake --build build --config Release
          cmake --install build --config Release --prefix "$PWD/prefix"
          prefix/bin/glyphmesh Hello -o hello.stl
      - name: Build and run a hello program
        run: |
          cmake -S tests/delivery/consumer -B build-hello -DCMAKE_PREFIX_PATH="$PWD/prefix" \
            -DCMAKE_RUNTIME_OUTPUT_DIRECTORY_RELEASE="$PWD/prefix/bin" -DCMAKE_BUILD_TYPE=Release
          cmake --build build-hello --config Release --target meshes_text
          prefix/bin/meshes_text
