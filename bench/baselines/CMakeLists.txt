add_library(hitmask_baselines STATIC avx2.cpp scalar.cpp)
target_compile_features(hitmask_baselines PUBLIC cxx_std_20)
target_include_directories(hitmask_baselines PUBLIC ..)
hitmask_warnings(hitmask_baselines)
set_source_files_properties(avx2.cpp PROPERTIES COMPILE_OPTIONS "${HITMASK_AVX2_FLAGS}")

# Never linked: it gives editors and clang-tidy a compile command for the file.
add_library(hitmask_autovec_for_tools OBJECT EXCLUDE_FROM_ALL autovec.cpp)
target_link_libraries(hitmask_autovec_for_tools PRIVATE hitmask_baselines)

if(MSVC OR CMAKE_OSX_ARCHITECTURES OR NOT CMAKE_SIZEOF_VOID_P EQUAL 8
   OR NOT CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64|aarch64|arm64|ARM64")
  message(STATUS "hitmask_bench: no auto-vectorized baseline for this compiler or CPU")
  return()
endif()

# The auto-vectorized baseline has a compiler and flags of its own, hence a custom command. Only on
# Linux is any Clang sure to share the ABI of the project's compiler.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT CMAKE_CROSSCOMPILING)
  set(clangs clang++)
  foreach(release RANGE 14 30)
    list(PREPEND clangs clang++-${release})
  endforeach()
  find_program(HITMASK_AUTOVEC_COMPILER NAMES ${clangs}
               DOC "The compiler of the auto-vectorized baseline")
endif()
set(compiler ${CMAKE_CXX_COMPILER})
if(HITMASK_AUTOVEC_COMPILER)
  set(compiler ${HITMASK_AUTOVEC_COMPILER})
endif()

if(CMAKE_CROSSCOMPILING)
  set(tuning -O3)
elseif(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  set(tuning -O3 -march=native)
else()
  set(tuning -O3 -mcpu=native)  # Arm's spelling of -march=native.
endif()
# Where a branching loop happens to start can cost it a third of its speed.
set_source_files_properties(scalar.cpp PROPERTIES COMPILE_OPTIONS "${tuning};-falign-loops=64")
list(APPEND tuning -ffast-math)

set(flags -std=c++20 -I${CMAKE_CURRENT_SOURCE_DIR}/.. ${CMAKE_CXX_COMPILE_OPTIONS_PIC})
if(CMAKE_OSX_SYSROOT)
  list(APPEND flags -isysroot ${CMAKE_OSX_SYSROOT})
endif()
if(CMAKE_CXX_COMPILER_TARGET)
  list(APPEND flags --target=${CMAKE_CXX_COMPILER_TARGET})
endif()

set(object ${CMAKE_CURRENT_BINARY_DIR}/autovec${CMAKE_CXX_OUTPUT_EXTENSION})
add_custom_command(
  OUTPUT ${object}
  COMMAND ${CMAKE_COMMAND} -DCOMPILER=${compiler} "-DTUNING=${tuning}" "-DFLAGS=${flags}"
          -DSOURCE=${CMAKE_CURRENT_SOURCE_DIR}/autovec.cpp -DOBJECT=${object}
          -P ${CMAKE_CURRENT_SOURCE_DIR}/compile_vectorized.cmake
  DEPENDS autovec.cpp baselines.hpp branch_free.hpp compile_vectorized.cmake
  COMMENT "Building the auto-vectorized baseline with ${compiler}"
  VERBATIM)
target_sources(hitmask_baselines PRIVATE ${object})
target_compile_definitions(hitmask_baselines PUBLIC HITMASK_BENCH_AUTOVEC)
