# Builds hitmask.wasm: the library, tuned to be a small download, and a heap that never grows.
if(NOT WASI)
  message(FATAL_ERROR "HITMASK_BUILD_TYPESCRIPT needs --toolchain cmake/toolchains/wasm32-wasi.cmake.")
endif()

# Only the vector loops and the loop over casts are optimized for speed. That saves two fifths of the
# size. The scalar loops see at most three rows here, and the other -Oz files are seldom hot.
target_compile_definitions(hitmask PRIVATE HITMASK_SMALL_CODE)
target_compile_options(hitmask PRIVATE -Os -mnontrapping-fptoint -mbulk-memory)
set_target_properties(hitmask PROPERTIES POSITION_INDEPENDENT_CODE OFF UNITY_BUILD ON)
hitmask_last_flags(hitmask -flto)
function(hitmask_tune flags)
  list(TRANSFORM ARGN PREPEND ${PROJECT_SOURCE_DIR}/kernels/)
  set_property(SOURCE ${ARGN} TARGET_DIRECTORY hitmask APPEND PROPERTY COMPILE_OPTIONS ${flags})
endfunction()
hitmask_tune("-O3;-fno-lto" backends/wasm.cpp)
hitmask_tune(-O3 casts/casts.cpp)
hitmask_tune(-Oz backends/scalar.cpp shapes/outline.cpp shapes/edges.cpp walls/build.cpp
             zones/zone_tracker.cpp)
include(${PROJECT_SOURCE_DIR}/cmake/GroupByFolder.cmake)
hitmask_group_by_folder()

# The module exports only the functions that the package calls.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.ts)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${sources})
set(exports "")
foreach(source IN LISTS sources)
  file(READ ${source} text)
  string(REGEX MATCHALL "native\\.(hitmask_[a-z0-9_]+|malloc|free)" calls "${text}")
  list(APPEND exports ${calls})
endforeach()
list(REMOVE_DUPLICATES exports)
list(TRANSFORM exports REPLACE "^native\\." "LINKER:--export=")

add_executable(hitmask_module wasm_heap.cpp)
hitmask_warnings(hitmask_module)
target_compile_options(hitmask_module PRIVATE $<$<BOOL:${HITMASK_WARNINGS_AS_ERRORS}>:-Werror>)
target_link_libraries(hitmask_module PRIVATE hitmask::hitmask)
# At any other level Clang runs wasm-opt itself, but only if it happens to find it.
target_link_options(hitmask_module PRIVATE
  -O0 -mexec-model=reactor LINKER:--import-memory,--strip-debug ${exports})

find_program(HITMASK_WASM_OPT wasm-opt REQUIRED)
add_custom_command(OUTPUT hitmask.wasm
  COMMAND ${HITMASK_WASM_OPT} -O2 --strip-producers $<TARGET_FILE:hitmask_module> -o hitmask.wasm
  DEPENDS hitmask_module
  VERBATIM)
add_custom_target(hitmask_wasm ALL DEPENDS hitmask.wasm)
