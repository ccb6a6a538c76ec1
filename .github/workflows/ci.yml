name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  everything:
    name: Debian 12, all of .ci/run
    runs-on: ubuntu-24.04
    container: debian:12
    timeout-minutes: 35
    steps:
      - name: Install what the next two steps need
        run: apt-get update && apt-get install --yes ca-certificates curl git
      - uses: actions/checkout@v6
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
          micromamba-binary-path: /usr/local/bin/micromamba
      - name: Let Git read a checkout that another user owns
        run: git config --global safe.directory '*'
      - run: .ci/run

  native:
    name: ${{ matrix.name }}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        include:
          - name: Linux on Arm, GCC
            os: ubuntu-24.04-arm
            options: ""
          - name: Windows, MSVC
            os: windows-2022
            options: ""
          - name: Windows, clang-cl, DLL
            os: windows-2022
            options: -T ClangCL -DBUILD_SHARED_LIBS=ON
          - name: macOS on Arm, Apple Clang, universal
            os: macos-15
            options: -DCMAKE_OSX_ARCHITECTURES='arm64;x86_64'
    steps:
      - uses: actions/checkout@v6
      - run: cmake --preset test ${{ matrix.options }}
      - run: cmake --build --preset test --parallel 3
      - run: ctest --preset test
      - run: cpack --config build/release/CPackConfig.cmake -C Release -B build/archive
      - name: Link a C program with the installed library
        run: |
          cmake --install build/release --config Release --prefix build/installed
          cmake -S tests/package/c -B build/c-game -DCMAKE_PREFIX_PATH="$PWD/build/installed"
          cmake --build build/c-game --config Release
