# shellcheck shell=bash
# The jobs that .ci/run knows, one function each. A build of the library is most of a job's time, so
# each build tries several things at once.
# shellcheck source=.ci/helpers.sh
source .ci/helpers.sh

toolchains=$root/cmake/toolchains
clang_19=(-DCMAKE_C_COMPILER=clang-19 -DCMAKE_CXX_COMPILER=clang++-19)
newest_xsimd=-DHITMASK_XSIMD_INCLUDE_DIR=$out/tools/xsimd/include
# The percentage of the seeded cases to run, where a job gives no other.
export HITMASK_TEST_EFFORT=10
version=$(sed -n 's/^project(hitmask VERSION \([0-9.]*\).*/\1/p' CMakeLists.txt)

# Fused and approximate instructions round differently. LDMXCSR is how crtfastmath.o turns on
# flush-to-zero.
check_x86_instructions() {
    grep -q 'vpcompressd.*zmm' <(objdump --disassemble "$1") || fail "$1 has no AVX-512 code"
    forbid_instructions objdump "$1" 'vfn?m(add|sub)|v?(rcp|rsqrt|ldmxcsr)'
}

# check_shared_library FILE MOST_KIB
check_shared_library() {
    local size others
    strip -o stripped "$1"
    size=$(stat --format=%s stripped)
    echo "stripped: $size bytes"
    ((size < $2 * 1024)) || fail "the library has outgrown $2 KiB"

    objdump -p "$1" | grep -E "SONAME +libhitmask\.so\.${version%.*}$" ||
        fail "the soname lacks the minor version"
    others=$(objdump -p "$1" | awk '$1 == "NEEDED" && $2 !~ /^lib(stdc\+\+|gcc_s|m|c)\.so/')
    [ -z "$others" ] || fail "the library needs more than the standard library: $others"
    "$root/tests/c/check_symbols" "$1"
    check_x86_instructions "$1"
}

check_release() {
    local ran
    HITMASK_TEST_EFFORT=100 dev test
    check_x86_instructions build/release/kernels/libhitmask.a

    # QEMU has no AVX-512, so that backend runs only where the CPU allows.
    ran=$(build/release/bin/hitmask_tests --test-suite=golden)
    grep -q 'ran on portable_16' <<<"$ran" || fail "the tests did not run at 16 lanes"
    if cpu_has avx512bw; then
        grep -q 'ran on avx512' <<<"$ran" || fail "the CPU has AVX-512, but the tests left it out"
        echo "note: the tests ran on real AVX-512, and on the portable 16-lane backend"
    else
        echo "note: this CPU lacks AVX-512, so that backend did NOT run; the portable 16-lane one did"
    fi
}

job_test() {
    locked release check_release
    leave_checkout
    printf 'x,y\n0,0\n3,4\n-2,1\n' >scene.csv
    locked release dev demo --scene scene.csv --svg scene.svg
    grep -q '</svg>' scene.svg
}

job_lint() {
    dev lint

    # clang-tidy must see a fault in a file that is joined to another.
    echo 'int fault(int x) { return x == x; }' >build/ci/fault.c
    .ci/tidy tests/package/c/game.c build/ci/fault.c &>/dev/null || true
    grep -q redundant-expression build/lint/joined/tests/package/c/game.c.log ||
        fail "clang-tidy reads only the first of the joined files"

    # The check of the layers must be able to fail too: upward, sideways, disguised, and out of bounds.
    local fault tree=$out/layers
    for fault in 'kernels/base "scan/scan.hpp"' 'kernels/scan "index/grid.hpp"' \
        'kernels/lanes <loops/rows.hpp>' 'kernels/base "base/../scan/scan.hpp"' \
        'kernels/new "base/limits.hpp"' 'include/hitmask "base/limits.hpp"'; do
        rm -rf "$tree" && mkdir -p "$tree"/{include,kernels,"${fault% *}"}
        echo "#include ${fault#* }" >"$tree/${fault% *}/fault.hpp"
        [[ $(.ci/layers "$tree" 2>&1 || echo refused) == *fault.hpp:1:*refused ]] ||
            fail "the check of the layers lets this pass: $fault"
    done
}

job_bench() {
    locked release dev bench --smoke
}

# build_sanitized TARGETS: with the coverage counters that the fuzzers steer by.
build_sanitized() {
    # A sanitizer must turn the assertions on, in spite of NDEBUG.
    local flags="-O1 -DNDEBUG -gline-tables-only -fno-sanitize-recover=all"
    flags+=" -fsanitize=address,undefined,float-cast-overflow,fuzzer-no-link"
    flags+=" -fno-sanitize-coverage=trace-cmp,stack-depth"
    build sanitizers "$1" "${clang_19[@]}" -DBUILD_SHARED_LIBS=OFF -DCMAKE_BUILD_TYPE=None \
        -DCMAKE_C_FLAGS="$flags" -DCMAKE_CXX_FLAGS="$flags"
}

job_sanitizers() {
    build_sanitized "all hitmask_assertion_test"
    [[ $("$out/sanitizers/bin/hitmask_assertion_test" 2>&1) == *'word_rows == 0'* ]] ||
        fail "a broken precondition went unnoticed"
    ctest --test-dir "$out/sanitizers" --output-on-failure --no-tests=error
}

# An input that fails is kept in $out.
job_fuzz() {
    local options=(-seed=1 -len_control=0 -verbosity=0 -print_final_stats=1 -artifact_prefix="$out/")
    build_sanitized "hitmask_query_fuzzer hitmask_scene_fuzzer"
    leave_checkout
    "$out/sanitizers/bin/hitmask_query_fuzzer" "${options[@]}" -max_len=256 -runs=1000
    # The first folder receives the new inputs.
    mkdir corpus
    "$out/sanitizers/bin/hitmask_scene_fuzzer" "${options[@]}" -max_len=512 -runs=10000 corpus \
        "$root/tests/fuzz/scenes"
}

# The loaders share nothing between threads, so the small build's few are enough.
job_threads() {
    build threads hitmask_thread_tests "${clang_19[@]}" -DBUILD_SHARED_LIBS=OFF \
        -DCMAKE_BUILD_TYPE=None -DCMAKE_CXX_FLAGS="-O1 -gline-tables-only -fsanitize=thread -DHITMASK_SMALL_CODE"
    HITMASK_TEST_EFFORT=100 "$out/threads/bin/hitmask_thread_tests"
}

# The newest Clang with the newest xsimd. Its library also goes into the C# packages and an archive.
build_shared() {
    conda_package xsimd 14.2
    build shared hitmask -DCMAKE_CXX_COMPILER=clang++-22 -DHITMASK_BUILD_TESTS=OFF "$newest_xsimd" "$@"
}

job_shared() {
    build_shared
    leave_checkout
    check_shared_library "$out/shared/kernels/libhitmask.so" 1536
    locked release link_tests "$out/shared"
    run_doctest ./tests
}

# A game that is careless with its flags, and so tries GCC with the newest xsimd too.
job_fetch_content() {
    conda_package xsimd 14.2
    leave_checkout
    # The tests are those of the work tree, so the library must be too.
    git init --quiet engine
    git -C engine --work-tree="$root" add CMakeLists.txt cmake include kernels
    git -C engine -c user.name=CI -c user.email= commit --quiet --message=hitmask
    build_game package game -DENGINE_URL="file://$PWD/engine" \
        -DENGINE_COMMIT="$(git -C engine rev-parse HEAD)" -DBUILD_SHARED_LIBS=ON "$newest_xsimd" \
        -DCMAKE_CXX_FLAGS="-ffast-math -march=native -flto" -DCMAKE_CXX_FLAGS_RELEASE="-Ofast -DNDEBUG" \
        -DGAME_FLAGS="-ffinite-math-only;-ffp-contract=fast" -DCMAKE_UNITY_BUILD=ON \
        -DCMAKE_INTERPROCEDURAL_OPTIMIZATION=ON -DHITMASK_WARNINGS_AS_ERRORS=ON
    play "$(native_backend)" game/game
    cmake --install game --prefix installed
    [ ! -e installed ] || fail "hitmask added to the game's install rules"

    # With these flags, GCC's code is a seventh larger than that of the shared job.
    check_shared_library game/_deps/hitmask-build/kernels/libhitmask.so 1638
    [[ $(objects_of game hitmask | xargs objdump --section-headers) != *.gnu.lto_* ]] ||
        fail "link-time optimization could reach into a static library"
    locked release link_tests game
    run_doctest ./tests
}

# Without inlining, a function compiled for AVX2 can be the copy that the linker keeps for all, and
# the stack frames are at their largest.
check_unoptimized_library() {
    local objects backend object symbols
    objects=$(objects_of "$1" hitmask)
    for backend in scalar sse2 avx2 avx512; do
        object=$(grep "/$backend.cpp.o" <<<"$objects")
        # Its copy of xsimd has a namespace of its own.
        symbols=$(nm --demangle --extern-only --defined-only "$object" | grep -v "_${backend}_xsimd::")
        echo "$symbols"
        [[ $symbols =~ ^[0-9a-f]+\ [DR]\ [a-z0-9_:]+$ ]] || fail "$backend must export one table alone"
    done
    # No other object may hold an AVX instruction, so a few tests are enough to try the dispatch.
    while read -r object; do
        forbid_instructions objdump "$object" 'v[a-z0-9]+\b'
    done < <(grep -v '/avx[^/]*$' <<<"$objects")

    locked release link_tests "$1"
    HITMASK_TEST_EFFORT=1 run_doctest qemu-x86_64 -cpu Nehalem ./tests \
        --test-suite='api,known answers,golden' --test-case-exclude='*cast_lists*'
    HITMASK_TEST_EFFORT=100 run_doctest ./tests --test-suite=stack
}

# The oldest Clang, in Debug. It is offline: Conan gets a new home with no remote, and the system's
# xsimd as a package.
job_conan() {
    local conan=$out/tools/conan/bin/conan
    local variables="{'CMAKE_PROJECT_hitmask_INCLUDE': '$quick_build', 'HITMASK_WARNINGS_AS_ERRORS': 'ON'}"
    local options=(--no-remote --settings compiler.cppstd=20 --settings build_type=Debug
        --conf tools.cmake.cmaketoolchain:generator=Ninja)
    conda_package conan 2
    leave_checkout
    export CONAN_HOME=$PWD/home CC=clang-14 CXX=clang++-14
    "$conan" remote remove '*'
    "$conan" profile detect
    "$conan" export-pkg "$root/.ci/conan_xsimd.py" --no-remote --output-folder xsimd
    "$conan" create "$root" "${options[@]}" --conf "tools.cmake.cmaketoolchain:extra_variables=$variables"
    "$conan" install --requires "hitmask/$version" "${options[@]}" --output-folder conan \
        --generator CMakeDeps --generator CMakeToolchain

    options=(--toolchain "$PWD/conan/conan_toolchain.cmake" -DCMAKE_BUILD_TYPE=Debug)
    build_game package game "${options[@]}"
    play "$(native_backend)" game/game
    build_game package/c c-game "${options[@]}"
    c-game/game
    grep -F "\"version\": \"$version\"" "$root/packaging/vcpkg/hitmask/vcpkg.json" ||
        fail "the vcpkg port is not at version $version"

    unset CC CXX # ./dev must not see them.
    check_unoptimized_library home/p/b/hitm*/b/build/Debug
}

# check_neon_library BUILD [DOCTEST_OPTION...]: its instructions, and Clang's build of the tests on it.
check_neon_library() {
    forbid_instructions aarch64-linux-gnu-objdump "$1/kernels/libhitmask.so" \
        'fn?m(add|sub|la|ls)|fcmla|frecp|frsqrt'
    run_doctest qemu-aarch64 -L /usr/aarch64-linux-gnu -E LD_LIBRARY_PATH="$1/kernels" \
        "$out/neon-clang/bin/hitmask_tests" "${@:2}"
}

# Clang, which builds for Apple's and Android's CPUs, with the newest xsimd. Then GCC with the
# oldest, for a CPU that has more fused instructions.
job_neon() {
    local code
    conda_package xsimd 14.2
    build neon-clang hitmask_tests "${clang_19[@]}" -DCMAKE_{C,CXX}_COMPILER_TARGET=aarch64-linux-gnu \
        -DCMAKE_SYSTEM_NAME=Linux -DCMAKE_SYSTEM_PROCESSOR=aarch64 -DCMAKE_SKIP_BUILD_RPATH=ON \
        "$newest_xsimd"
    code=$(aarch64-linux-gnu-objdump --disassemble "$(find "$out/neon-clang" -name neon.cpp.o)")
    (($(grep -cE '\sfcmpe?\s' <<<"$code") * 5 < $(grep -cE '\sfcmg[et]\s' <<<"$code"))) ||
        fail "Clang compares NEON vectors lane by lane"
    HITMASK_TEST_EFFORT=2 check_neon_library "$out/neon-clang"

    build neon hitmask --toolchain "$toolchains/aarch64-linux.cmake" -DCMAKE_CXX_FLAGS=-march=armv8.3-a
    bench/neon_report "$out/neon/kernels/libhitmask.so"
    check_neon_library "$out/neon" --test-suite='golden,known answers,layout,traps,stack'
}

job_windows() {
    local cross=(--toolchain "$toolchains/x86_64-windows.cmake")
    # Without the overrides, a new Wine prefix offers to download .NET and a browser.
    export WINEPREFIX=$out/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree=;mshtml='
    build windows hitmask_c_tests "${cross[@]}"
    # GCC cannot align this stack for wide vectors, and the CPU may not run every backend to show it.
    forbid_instructions x86_64-w64-mingw32-objdump "$out"/windows/bin/libhitmask-"${version%.*}".dll \
        'vmov(ap[sd]|dqa).*[yz]mm'
    wine "$out/windows/bin/hitmask_c_tests.exe" tests/conformance/cases.txt

    leave_checkout
    unpack_archive "$out/windows" engine
    build_game package game "${cross[@]}" -Dhitmask_DIR="$PWD/engine/lib/cmake/hitmask"
    cp engine/bin/*.dll game
    play "$(native_backend)" wine game/game.exe
    wineserver --wait
}

# 32-bit x86 has no vector backend, a narrow size_t, and x87 arithmetic unless told otherwise.
job_scalar_cpu() {
    leave_checkout
    build_game package game --toolchain "$toolchains/i686-linux.cmake" -DENGINE_SOURCE="$root" \
        -DCMAKE_BUILD_TYPE=None -DHITMASK_WARNINGS_AS_ERRORS=ON
    play scalar qemu-i386 -L /usr/i686-linux-gnu game/game
}

# with_wasm_build COMMAND...: a user's own flags must not displace the toolchain's.
with_wasm_build() {
    CXXFLAGS=-pipe locked wasm "$@"
}

# The tests, on the library that the npm package ships.
check_wasm() {
    local code module folder=build/typescript
    module=$(./dev wasm -DHITMASK_BUILD_TESTS=ON -DHITMASK_BUILD_BENCHMARKS=ON)
    code=$(llvm-objdump-19 --disassemble "$module")
    grep -q f32x4.mul <<<"$code" || fail "the library has no SIMD128 code"
    # LLVM 19 does not decode relaxed instructions.
    if grep -Em 10 '<unknown>|\.relaxed_' <<<"$code"; then fail "the library holds the relaxed SIMD above"; fi
    ctest --test-dir $folder --output-on-failure --no-tests=error
    "$toolchains/run-wasi" $folder/bin/hitmask_wasm_bench.wasm
}

job_wasm() {
    with_wasm_build check_wasm
}

job_typescript() {
    conda_package nodejs 20
    PATH=$out/tools/nodejs/bin:$PATH with_wasm_build bindings/typescript/check
}

check_java() {
    [ -s "$("$root/dev" java)" ] || fail "./dev java names no jar"
    bindings/java/check build/release
}

job_java() {
    locked release check_java
}

job_csharp() {
    conda_package dotnet-sdk 8
    export DOTNET_ROOT=$out/tools/dotnet-sdk/lib/dotnet DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1
    build_shared -DHITMASK_BUILD_CSHARP=ON
    locked shared cmake --build "$out/shared" --target hitmask_csharp
    ls -d "$out"/shared/bindings/csharp/{"Hitmask.$version.nupkg",com.hitmask.core}
    PATH=$DOTNET_ROOT:$PATH bindings/csharp/check "$out/shared/kernels/libhitmask.so"
}

unpack_static_archive() {
    (cd "$root" && cmake --preset library && cmake --build --preset library)
    unpack_archive "$root/build/release" static
}

job_archives() {
    local kind flags
    build_shared
    leave_checkout
    locked shared unpack_archive "$out/shared" shared
    locked release unpack_static_archive
    for kind in static shared; do
        build_game package "game-$kind" -DCMAKE_PREFIX_PATH="$PWD/$kind"
        play "$(native_backend)" "game-$kind/game"

        build_game package/c "c-game-$kind" -DCMAKE_PREFIX_PATH="$PWD/$kind"
        "c-game-$kind/game"

        read -ra flags < <(PKG_CONFIG_PATH=$kind/lib/pkgconfig pkg-config --cflags --libs hitmask)
        cc -std=c99 package/c/game.c "${flags[@]}" -o pkg-config-game
        LD_LIBRARY_PATH=$kind/lib ./pkg-config-game
    done
}
