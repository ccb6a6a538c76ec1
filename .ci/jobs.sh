# shellcheck shell=bash
# The jobs that .ci/run knows, one function each.
# shellcheck source=.ci/helpers.sh
source .ci/helpers.sh

toolchains=$root/cmake/toolchains
clang_19=(-DCMAKE_C_COMPILER=clang-19 -DCMAKE_CXX_COMPILER=clang++-19)
# The percentage of the seeded cases to run under an emulator or a sanitizer.
slow_effort=10
version=$(sed -n 's/^project(hitmask VERSION \([0-9.]*\).*/\1/p' CMakeLists.txt)

# ./dev, with the checks against EnTT and Box2D made compulsory.
dev() {
    conda_package entt 3
    CMAKE_PREFIX_PATH=$out/tools/entt HITMASK_REQUIRE_OPTIONAL=ON "$root/dev" "$@"
}

# The shared library that several jobs take: GCC's, with the newest xsimd.
shared_library=$out/shared/kernels/libhitmask.so
build_shared() {
    conda_package xsimd 14.2
    build shared hitmask "$as_shipped" -DHITMASK_XSIMD_INCLUDE_DIR="$out/tools/xsimd/include"
}

# Debug information would only slow the build; it does not change the code.
build_debug() {
    build debug hitmask -DCMAKE_BUILD_TYPE=Debug -DCMAKE_CXX_FLAGS_DEBUG=-O0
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

# The static library of ./dev, without the tests and examples.
build_static() {
    (cd "$root" && cmake --preset library && cmake --build --preset library)
}

job_test() {
    locked release dev test
}

job_lint() {
    dev lint

    # The check of the layers must be able to fail: upward, sideways, disguised, and out of bounds.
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

job_demo() {
    leave_checkout
    printf 'x,y\n0,0\n3,4\n-2,1\n' >scene.csv
    locked release dev demo --scene scene.csv --svg scene.svg
    grep -q '</svg>' scene.svg
}

job_clang() {
    tests_on "$out/clang"
}

job_sanitizers() {
    build_sanitized "all hitmask_assertion_test"
    [[ $("$out/sanitizers/bin/hitmask_assertion_test" 2>&1) == *'word_rows == 0'* ]] ||
        fail "a broken precondition went unnoticed"
    HITMASK_TEST_EFFORT=$slow_effort ctest --test-dir "$out/sanitizers" --output-on-failure \
        --no-tests=error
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

job_threads() {
    build threads hitmask_thread_tests "${clang_19[@]}" -DBUILD_SHARED_LIBS=OFF \
        -DCMAKE_BUILD_TYPE=None -DCMAKE_CXX_FLAGS="-O1 -gline-tables-only -fsanitize=thread"
    "$out/threads/bin/hitmask_thread_tests"
}

job_shared() {
    local library=$shared_library size others
    build_shared
    strip -o "$out/shared/stripped" "$library"
    size=$(stat --format=%s "$out/shared/stripped")
    echo "stripped: $size bytes"
    ((size < 1536 * 1024)) || fail "the library has outgrown 1.5 MiB"

    objdump -p "$library" | grep -E "SONAME +libhitmask\.so\.${version%.*}$" ||
        fail "the soname lacks the minor version"
    others=$(objdump -p "$library" | awk '$1 == "NEEDED" && $2 !~ /^lib(stdc\+\+|gcc_s|m|c)\.so/')
    [ -z "$others" ] || fail "the library needs more than the standard library: $others"
    tests/c/check_symbols "$library"
}

# Without inlining, a function compiled for AVX2 can be the copy that the linker keeps for all.
job_old_cpu() {
    local backend object symbols
    build_debug
    for backend in scalar sse2 avx2 avx512; do
        object=$(find "$out/debug/kernels" -name "$backend.cpp.o")
        symbols=$(nm --demangle --extern-only --defined-only "$object")
        echo "$symbols"
        [[ $symbols =~ ^[0-9a-f]+\ [DR]\ [a-z0-9_:]+$ ]] || fail "$backend must export one table alone"
    done
    # No other object may hold an AVX instruction, so a few tests are enough to try the dispatch.
    while read -r object; do
        forbid_instructions objdump "$object" 'v[a-z0-9]+\b'
    done < <(find "$out/debug/kernels" -name '*.o' ! -name 'avx*')
    HITMASK_TEST_EFFORT=1 QEMU_CPU=Nehalem emulator=qemu-x86_64 tests_on "$out/debug" \
        --test-suite='api,known answers,golden' --test-case-exclude='*cast_lists*'
}

# Unoptimized code has the largest stack frames.
job_debug() {
    build_debug
    HITMASK_TEST_EFFORT=1 tests_on "$out/debug" --test-suite-exclude=stack
    tests_on "$out/debug" --test-suite=stack
}

job_xsimd_14() {
    build_shared
    tests_on "$out/shared"
}

golden_tests() {
    dev test --show-only >&2
    build/release/bin/hitmask_tests --test-suite=golden
}

# QEMU has no AVX-512. Its disassembly is checked on any machine, and so are the loops at
# 16 lanes, on the tests' portable backend; the backend itself runs wherever the CPU allows.
job_avx512() {
    local library ran
    build_shared
    build clang hitmask_tests "${clang_14[@]}"
    for library in "$shared_library" "$out/clang/kernels/libhitmask.so"; do
        grep -q 'vpcompressd.*zmm' <(objdump -d "$library") || fail "$library has no AVX-512 code"
        forbid_instructions objdump "$library" 'vfn?m(add|sub)|v?(rcp|rsqrt)'
    done

    ran=$(locked release golden_tests)
    grep -q 'ran on portable_16' <<<"$ran" || fail "the tests did not run at 16 lanes"
    if cpu_has avx512bw; then
        grep -q 'ran on avx512' <<<"$ran" || fail "the CPU has AVX-512, but the tests left it out"
        echo "note: the tests ran on real AVX-512, and on the portable 16-lane backend"
    else
        echo "note: this CPU lacks AVX-512, so that backend did NOT run; the portable 16-lane one did"
    fi
}

job_wasm() {
    local code folder=$out/wasm
    # A user's own flags must not displace the toolchain's.
    build wasm all --toolchain "$toolchains/wasm32-wasi.cmake" -DBUILD_SHARED_LIBS=OFF \
        -DHITMASK_BUILD_BENCHMARKS=ON -DCMAKE_CXX_FLAGS=-pipe -DCMAKE_EXE_LINKER_FLAGS=-pipe
    code=$(llvm-objdump-19 --disassemble "$folder/kernels/libhitmask.a")
    grep -q f32x4.mul <<<"$code" || fail "the library has no SIMD128 code"
    if grep -m 10 relaxed <<<"$code"; then fail "the library holds the relaxed SIMD above"; fi
    HITMASK_TEST_EFFORT=$slow_effort ctest --test-dir "$folder" --output-on-failure --no-tests=error
    "$toolchains/run-wasi" "$folder/bin/hitmask_wasm_bench.wasm"
}

# check_neon_library FOLDER [DOCTEST_OPTION...]: its instructions, and GCC's build of the tests on it.
check_neon_library() {
    forbid_instructions aarch64-linux-gnu-objdump "$1/libhitmask.so" \
        'fn?m(add|sub|la|ls)|fcmla|frecp|frsqrt'
    HITMASK_TEST_EFFORT=$slow_effort run_doctest qemu-aarch64 -L /usr/aarch64-linux-gnu \
        -E LD_LIBRARY_PATH="$1" "$out/neon/bin/hitmask_tests" "${@:2}"
}

# GCC with the oldest xsimd, for a CPU that has more fused instructions. Then Clang, which builds
# for Apple's and Android's CPUs, with the newest.
job_neon() {
    local code
    conda_package xsimd 14.2
    build neon hitmask_tests --toolchain "$toolchains/aarch64-linux.cmake" \
        -DCMAKE_CXX_FLAGS=-march=armv8.3-a -DCMAKE_SKIP_BUILD_RPATH=ON
    bench/neon_report "$out/neon/kernels/libhitmask.so"
    check_neon_library "$out/neon/kernels"

    build neon-clang hitmask "$as_shipped" -DCMAKE_SYSTEM_NAME=Linux -DHITMASK_BUILD_TESTS=OFF \
        -DCMAKE_CXX_COMPILER=clang++-19 -DCMAKE_CXX_COMPILER_TARGET=aarch64-linux-gnu \
        -DCMAKE_SYSTEM_PROCESSOR=aarch64 -DHITMASK_XSIMD_INCLUDE_DIR="$out/tools/xsimd/include"
    code=$(aarch64-linux-gnu-objdump --disassemble "$(find "$out/neon-clang" -name neon.cpp.o)")
    (($(grep -cE '\sfcmpe?\s' <<<"$code") * 5 < $(grep -cE '\sfcmg[et]\s' <<<"$code"))) ||
        fail "Clang compares NEON vectors lane by lane"
    check_neon_library "$out/neon-clang/kernels" --test-suite='golden,known answers,layout,traps,stack'
}

job_windows() {
    local cross=(--toolchain "$toolchains/x86_64-windows.cmake")
    # Without the overrides, a new Wine prefix offers to download .NET and a browser.
    export WINEPREFIX=$out/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree=;mshtml='
    build windows "hitmask_tests hitmask_c_tests" "${cross[@]}"
    # GCC cannot align this stack for wide vectors, and the CPU may not run every backend to show it.
    forbid_instructions x86_64-w64-mingw32-objdump "$out"/windows/bin/libhitmask-"${version%.*}".dll \
        'vmov(ap[sd]|dqa).*[yz]mm'
    wine "$out/windows/bin/hitmask_c_tests.exe"
    HITMASK_TEST_EFFORT=$slow_effort wine "$out/windows/bin/hitmask_tests.exe"

    leave_checkout
    unpack_archive "$out/windows" engine
    build_game package game "${cross[@]}" -Dhitmask_DIR="$PWD/engine/lib/cmake/hitmask"
    cp engine/bin/*.dll game
    play "$(native_backend)" wine game/game.exe
    wineserver --wait
}

# check_clang_cl_flags BUILD SOURCE AVX2 AVX512 TRAPS: compiles a probe with the flags that SOURCE
# has in BUILD. AVX2 and AVX512 are 1 where the flags must turn that on, and 0 where they must not.
check_clang_cl_flags() {
    local command
    echo "$1: $2"
    cat >probe.cpp <<EOF
#if $3 != defined(__AVX2__) || ($3 && !(__BMI__ && __BMI2__ && __POPCNT__))
#error AVX2 is not as expected
#endif
#if $4 != defined(__AVX512F__) || \\
    ($4 && !(__AVX512CD__ && __AVX512DQ__ && __AVX512BW__ && __AVX512VL__))
#error AVX-512 is not as expected
#endif
#if __FAST_MATH__ || __FINITE_MATH_ONLY__ || _M_FP_FAST || _M_FP_CONTRACT || (__FMA__ && !$4)
#error arithmetic is not kept as written
#endif
#if !__NO_MATH_ERRNO__
#error a square root may set errno
#endif
float multiply_add(float a, float b, float c) { return a * b + c; }
EOF
    command=$(ninja -C "$1" -t commands hitmask | grep " /WX .*/kernels/$2")
    command="${command% /showIncludes *} -c probe.cpp"
    sh -c "$command"
    # No macro tells of this setting, so ask the driver what it passes on.
    [[ $(sh -c "$command -###" 2>&1) == *"\"-ffp-exception-behavior=$5\""* ]] ||
        fail "the trap flags do not end in $5"
    # Under link-time optimization there would be no machine code to search.
    grep -q mulss <(objdump --disassemble probe.obj) || fail "the probe holds no multiplication"
    forbid_instructions objdump probe.obj 'vfn?m(add|sub)'
}

# Microsoft's headers are not here, so a file that includes nothing stands in for each source.
job_clang_cl() {
    local folder backend avx2 windows=(-DCMAKE_SYSTEM_NAME=Windows -DCMAKE_BUILD_TYPE=Release
        -DCMAKE_CXX_COMPILER=clang-cl-19 -DCMAKE_RC_COMPILER=llvm-rc-19
        -DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY -DHITMASK_WARNINGS_AS_ERRORS=ON
        -DHITMASK_BUILD_TESTS=OFF -DHITMASK_BUILD_EXAMPLES=OFF)
    leave_checkout
    cmake -S "$root" -B plain "${windows[@]}"
    cmake -S "$root" -B careless "${windows[@]}" \
        -DCMAKE_CXX_FLAGS_RELEASE="/O2 /fp:fast /arch:AVX512 -flto"
    for folder in plain careless; do
        # A game's own instruction set is kept, up to AVX2.
        if [ $folder = careless ]; then avx2=1; else avx2=0; fi
        check_clang_cl_flags $folder backends/avx512.cpp 1 1 ignore
        check_clang_cl_flags $folder backends/avx2.cpp 1 0 ignore
        for backend in sse2 scalar; do
            check_clang_cl_flags $folder backends/$backend.cpp $avx2 0 ignore
        done
        check_clang_cl_flags $folder backends/dispatch.cpp $avx2 0 maytrap
    done
}

# 32-bit x86 has no vector backend, a narrow size_t, and x87 arithmetic unless told otherwise.
job_scalar_cpu() {
    leave_checkout
    build_game package game --toolchain "$toolchains/i686-linux.cmake" -DENGINE_SOURCE="$root" \
        -DHITMASK_WARNINGS_AS_ERRORS=ON
    play scalar qemu-i386 -L /usr/i686-linux-gnu game/game
}

# A game that is careless with its flags. LDMXCSR is how crtfastmath.o turns on flush-to-zero.
job_fast_math() {
    leave_checkout
    build_game package game -DENGINE_SOURCE="$root" -DBUILD_SHARED_LIBS=ON \
        -DCMAKE_CXX_FLAGS="-ffast-math -march=native" -DCMAKE_CXX_FLAGS_RELEASE=-Ofast \
        -DGAME_FLAGS="-ffinite-math-only;-ffp-contract=fast" -DCMAKE_UNITY_BUILD=ON "$as_shipped"
    play "$(native_backend)" game/game
    forbid_instructions objdump game/hitmask/kernels/libhitmask.so \
        'vfn?m(add|sub)|v?(rcp|rsqrt|ldmxcsr)'
    HITMASK_TEST_EFFORT=$slow_effort tests_on "$PWD/game/hitmask"
}

# It takes the last commit, not the work tree. Static, so that LTO could reach into the library.
job_fetch_content() {
    leave_checkout
    build_game package game -DENGINE_URL="file://$root" \
        -DENGINE_COMMIT="$(git -C "$root" rev-parse HEAD)" \
        -DCMAKE_CXX_FLAGS="-ffast-math -march=native -flto" -DCMAKE_INTERPROCEDURAL_OPTIMIZATION=ON
    play "$(native_backend)" game/game
    cmake --install game --prefix installed
    [ ! -e installed ] || fail "hitmask added to the game's install rules"
}

unpack_static_archive() {
    build_static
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

# Offline: Conan gets a new home with no remote, and the system's xsimd as a package.
job_conan() {
    local conan=$out/tools/conan/bin/conan
    conda_package conan 2
    leave_checkout
    export CONAN_HOME=$PWD/home
    "$conan" remote remove '*'
    "$conan" profile detect
    # Debug compiles fastest, and is packaged in the same way.
    local options=(--no-remote --settings compiler.cppstd=20 --settings build_type=Debug
        --conf tools.cmake.cmaketoolchain:generator=Ninja)
    "$conan" export-pkg "$root/.ci/conan_xsimd.py" --no-remote --output-folder xsimd
    "$conan" create "$root" "${options[@]}" --conf \
        "tools.cmake.cmaketoolchain:extra_variables={'CMAKE_PROJECT_hitmask_INCLUDE': '$quick_build'}"
    "$conan" install --requires "hitmask/$version" "${options[@]}" --output-folder conan \
        --generator CMakeDeps --generator CMakeToolchain

    options=(--toolchain "$PWD/conan/conan_toolchain.cmake" -DCMAKE_BUILD_TYPE=Debug)
    build_game package game "${options[@]}"
    play "$(native_backend)" game/game
    build_game package/c c-game "${options[@]}"
    c-game/game

    grep -F "\"version\": \"$version\"" "$root/packaging/vcpkg/hitmask/vcpkg.json" ||
        fail "the vcpkg port is not at version $version"
}

# Neither SDK is here, so this only configures, and reads what CMake would link with.
job_macos_android() {
    local file target only_library=(-DHITMASK_BUILD_TESTS=OFF -DHITMASK_BUILD_EXAMPLES=OFF)
    leave_checkout
    ln -s "$(command -v llvm-lipo-19)" lipo
    PATH=$PWD:$PATH cmake -S "$root" -B macos "${only_library[@]}" -DCMAKE_SYSTEM_NAME=Darwin \
        -DCMAKE_OSX_ARCHITECTURES='arm64;x86_64' -DCMAKE_CXX_COMPILER=clang++-19 \
        -DCMAKE_CXX_COMPILER_TARGET=arm64-apple-macos11 -DCMAKE_AR="$(command -v llvm-ar-19)" \
        -DCMAKE_OSX_SYSROOT="$PWD" -DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY
    for file in hitmask.pc hitmaskConfig.cmake; do
        grep -E '(-l|LIBRARIES )c\+\+' "macos/package/$file" || fail "$file omits libc++"
    done

    # System version 1 tells CMake not to look for an NDK.
    local android=(-DCMAKE_SYSTEM_NAME=Android -DCMAKE_SYSTEM_VERSION=1
        -DCMAKE_SYSTEM_PROCESSOR=x86_64 "${only_library[@]}")
    cmake -S "$root" -B hitmask "${android[@]}" -DBUILD_SHARED_LIBS=ON
    cmake -S "$root" -B hitmask_jni "${android[@]}" -DHITMASK_BUILD_JAVA=ON
    for target in hitmask hitmask_jni; do
        ninja -C "$target" -t commands "$target" |
            grep -Eo "max-page-size=16384.* -o \S*lib$target\.so" ||
            fail "lib$target.so would not be aligned for 16 KB pages"
    done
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
    build_shared
    export DOTNET_ROOT=$out/tools/dotnet-sdk/lib/dotnet
    PATH=$DOTNET_ROOT:$PATH bindings/csharp/check "$shared_library"

    # Unoptimized, to be quick, and so in a copy of the checkout.
    leave_checkout
    git -C "$root" archive HEAD | tar -x
    ./dev csharp -DCMAKE_PROJECT_hitmask_INCLUDE="$quick_build" -DCMAKE_CXX_FLAGS_RELEASE=-O0 |
        xargs -d '\n' ls -d
}

job_typescript() {
    conda_package nodejs 20
    PATH=$out/tools/nodejs/bin:$PATH bindings/typescript/check
}
