# WebAssembly with SIMD128. Needs Debian's clang-19, lld-19, wasi-libc, libc++-19-dev-wasm32,
# libc++abi-19-dev-wasm32 and libclang-rt-19-dev-wasm32, and Node to run the tests.
set(CMAKE_SYSTEM_NAME Generic) # CMake knows WASI only from 3.31 on.
set(CMAKE_SYSTEM_PROCESSOR wasm32)
set(WASI TRUE)
set(CMAKE_C_COMPILER clang-19)
set(CMAKE_CXX_COMPILER clang++-19 -msimd128) # As a default flag, CMAKE_CXX_FLAGS would replace it.
foreach(language C CXX)
  set(CMAKE_${language}_COMPILER_TARGET wasm32-wasi)
  set(CMAKE_EXECUTABLE_SUFFIX_${language} .wasm)
endforeach()

# The default stack is 64 KB, and overflows into the data without a trap.
add_link_options(-Wl,--stack-first,-z,stack-size=1048576)
set(CMAKE_CROSSCOMPILING_EMULATOR ${CMAKE_CURRENT_LIST_DIR}/run-wasi)
