# Google Benchmark needs threads, so WebAssembly has a small benchmark of its own.
add_executable(hitmask_wasm_bench main.cpp ../baselines/scalar.cpp ../casts.cpp ../scan_scene.cpp)
target_include_directories(hitmask_wasm_bench PRIVATE ..)
target_link_libraries(hitmask_wasm_bench PRIVATE hitmask::hitmask hitmask_scenes)
hitmask_warnings(hitmask_wasm_bench)
