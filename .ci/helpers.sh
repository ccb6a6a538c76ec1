# shellcheck shell=bash
# What the jobs are made of. Jobs share builds and run side by side, so each build has a lock.

root=$PWD
out=$root/build/ci
quick_build=$root/.ci/quick_build.cmake
export CMAKE_GENERATOR=Ninja
CMAKE_BUILD_PARALLEL_LEVEL=$(nproc)
export CMAKE_BUILD_PARALLEL_LEVEL
# The presets read these. A unity build of the tests takes a fraction of the time.
export CMAKE_UNITY_BUILD=ON HITMASK_WARNINGS_AS_ERRORS=ON

fail() {
    echo "error: $*" >&2
    return 1
}

# ./dev, with the checks against EnTT, Box2D and Jolt made compulsory.
dev() {
    conda_package entt 3
    # Only these two configure the benchmarks. ./dev finds Jolt where this puts it.
    if [[ $1 == bench || $1 == lint ]]; then conda_package jolt-physics 5; fi
    CMAKE_PREFIX_PATH=$out/tools/entt HITMASK_REQUIRE_OPTIONAL=ON "$root/dev" "$@"
}

# locked NAME COMMAND...
locked() {
    (
        flock 9
        "${@:2}" 9>&-
    ) 9>"$out/$1.lock"
}

# conda_package NAME VERSION: installs it from conda-forge in $out/tools/NAME.
conda_package() {
    command -v micromamba >/dev/null || fail "this job needs micromamba, to install $1"
    locked conda conda_package_once "$@"
}

conda_package_once() {
    local prefix=$out/tools/$1
    # Not --quiet, which hides the cause of a failure too.
    compgen -G "$prefix/conda-meta/$1-$2*.json" >/dev/null ||
        micromamba create --yes --prefix "$prefix" -c conda-forge "$1=$2"
}

# build NAME TARGETS [CMAKE_OPTION...]: builds in $out/NAME, by default a shared library in Release.
build() {
    local targets
    read -ra targets <<<"$2"
    locked "$1" cmake -S "$root" -B "$out/$1" -DBUILD_SHARED_LIBS=ON -DHITMASK_BUILD_EXAMPLES=OFF \
        -DHITMASK_WARNINGS_AS_ERRORS=ON -DCMAKE_UNITY_BUILD=ON \
        -DCMAKE_PROJECT_hitmask_INCLUDE="$quick_build" "${@:3}"
    locked "$1" cmake --build "$out/$1" --target "${targets[@]}"
}

# run_doctest COMMAND...: doctest itself reports success when its filters match no test.
run_doctest() {
    "$@" | awk '{ print; fflush() } /^\[doctest\] test cases: +[1-9]/ { ran = 1 } END { exit !ran }' ||
        fail "a test failed, or none ran: $*"
}

# objects_of BUILD TARGET: the object files that go into it, those of its libraries too.
objects_of() {
    ninja -C "$1" -t inputs "$2" | sed -n "s#.*\.o\$#$1/&#p"
}

# link_tests BUILD: makes ./tests from the tests of `./dev test` and the library of another build
# for x86-64. The tests take longer to compile than the library, so they are compiled once.
link_tests() {
    dev test --show-only >/dev/null
    # The library goes first, so that the linker keeps its copy of each inline function.
    objects_of "$1" hitmask >objects
    objects_of "$root/build/release" hitmask_tests | grep -v /hitmask.dir/ >>objects
    c++ @objects -lbox2d -pthread -o tests
}

# forbid_instructions OBJDUMP FILE PATTERN
forbid_instructions() {
    local code
    code=$("$1" --disassemble --no-show-raw-insn "$2")
    if grep -E -m 10 ":\s+($3)" <<<"$code"; then fail "$2 holds the instructions above"; fi
}

# Moves to a new folder outside the checkout that holds the small game, and lasts until the job ends.
leave_checkout() {
    outside=$(mktemp -d)
    trap 'rm -rf "$outside"' EXIT
    cp -r tests/package tests/golden "$outside"
    cd "$outside" || return
}

# build_game SOURCE FOLDER [CMAKE_OPTION...]
build_game() {
    cmake -S "$1" -B "$2" -DCMAKE_BUILD_TYPE=Release --no-warn-unused-cli \
        -DCMAKE_PROJECT_hitmask_INCLUDE="$quick_build" "${@:3}"
    cmake --build "$2"
}

# play BACKEND COMMAND...: the game must print the golden hash, and have run on that backend.
play() {
    local expected printed
    expected="$(<"$root/tests/golden/hash.txt") $1"
    printed=$("${@:2}" | tr -d '\r')
    echo "${*:2}: $printed"
    [ "$printed" = "$expected" ] || fail "expected '$expected'"
}

cpu_has() {
    grep -qw "$1" /proc/cpuinfo
}

native_backend() {
    if cpu_has avx512_vbmi2; then
        echo avx512
    elif cpu_has avx2; then
        echo avx2
    else
        echo sse2
    fi
}

# unpack_archive BUILD FOLDER: packs a build with CPack, and unpacks it where it was not meant to go.
unpack_archive() {
    cpack --config "$1/CPackConfig.cmake" -B "$2-packed"
    (cd "$2-packed" && cmake -E tar xf hitmask-*)
    mv "$2-packed"/hitmask-*/ "$2"
    if grep -rIE "xsimd[/>]|find_.*xsimd|$root" "$2"; then
        fail "the archive refers to xsimd or to the checkout"
    fi
}
