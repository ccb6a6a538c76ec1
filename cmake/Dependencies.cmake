# Each hitmask_require_* function leaves a dependency's usual target defined: the parent project's
# if there is one, else an installed copy, else a pinned release that CMake fetches.

# Fetches a commit from GitHub, adds its `subdirectory` if that holds a CMake project, and sets
# `source_dir`. The name is our own, so a parent can still fetch the same project its own way.
function(hitmask_fetch name repository commit subdirectory)
  message(STATUS "hitmask: found no usable ${name}; fetching ${repository}")
  include(FetchContent)
  FetchContent_Declare(hitmask_${name}
    GIT_REPOSITORY https://github.com/${repository}.git
    GIT_TAG ${commit}
    SOURCE_SUBDIR ${subdirectory})
  FetchContent_MakeAvailable(hitmask_${name})
  set(source_dir ${hitmask_${name}_SOURCE_DIR} PARENT_SCOPE)
endfunction()

# Sets `include_dir` to the folder that holds `header`, if the version in the header's
# <NAME>_VERSION_* or <NAME>_*_VERSION macros is at least `minimum`. The libraries' own CMake
# packages will not do: a cross build does not see them, and Debian's xsimd links an xtl that it
# does not define.
function(hitmask_find_headers name header minimum)
  string(TOUPPER ${name} NAME)
  set(found HITMASK_${NAME}_INCLUDE_DIR)
  find_path(${found} ${header} PATHS /usr/local/include /usr/include CMAKE_FIND_ROOT_PATH_BOTH
            DOC "The folder that holds ${header}")
  set(include_dir "" PARENT_SCOPE)
  if(NOT ${found})
    return()
  elseif(NOT EXISTS "${${found}}/${header}")
    message(FATAL_ERROR "${found} is ${${found}}, which holds no ${header}")
  endif()
  file(STRINGS "${${found}}/${header}" version
       REGEX "^#define ${NAME}_(VERSION_)?(MAJOR|MINOR|PATCH)(_VERSION)? ")
  list(TRANSFORM version REPLACE "^#define [A-Z0-9_]+ +([0-9]+).*" "\\1")
  list(JOIN version . version)
  if(version VERSION_LESS minimum)
    message(STATUS "hitmask: ${name} ${version} in ${${found}} is older than ${minimum}")
  else()
    message(STATUS "hitmask: ${name} ${version} in ${${found}}")
    set(include_dir "${${found}}" PARENT_SCOPE)
  endif()
endfunction()

# Defines `target`, for this directory and those below it, over the headers in `include_dir/name`.
function(hitmask_import_headers target name include_dir)
  if(CMAKE_CROSSCOMPILING AND CMAKE_HOST_UNIX)
    # The host's libc headers may lie in the same folder, and must stay out of sight.
    set(alone "${PROJECT_BINARY_DIR}/headers/${name}")
    file(MAKE_DIRECTORY "${alone}")
    file(CREATE_LINK "${include_dir}/${name}" "${alone}/${name}" SYMBOLIC)
    set(include_dir "${alone}")
  endif()
  add_library(${target} INTERFACE IMPORTED)
  target_include_directories(${target} INTERFACE "${include_dir}")
endfunction()

# Defines `target` over a header-only library: the copy that `header` belongs to, or else a commit
# whose headers are in `folder`.
function(hitmask_require_headers target name header minimum repository commit folder)
  if(TARGET ${target})
    return()
  endif()
  hitmask_find_headers(${name} ${header} ${minimum})
  if(NOT include_dir)
    hitmask_fetch(${name} ${repository} ${commit} none)
    set(include_dir "${source_dir}/${folder}")
  endif()
  string(REGEX MATCH "^[^/]+" top ${header})
  hitmask_import_headers(${target} ${top} "${include_dir}")
endfunction()

function(hitmask_require_xsimd)
  set(minimum 8.1)
  if(MSVC AND CMAKE_CXX_COMPILER_ARCHITECTURE_ID STREQUAL "ARM64")
    # MSVC compiles xsimd's NEON code from 14.2 on, and that release includes a header that
    # clang-cl cannot use. conanfile.py asks for the same versions.
    if(CMAKE_CXX_COMPILER_ID STREQUAL "MSVC")
      set(minimum 14.2)
    else()
      set(minimum 14.3)
    endif()
  endif()
  hitmask_require_headers(xsimd xsimd xsimd/config/xsimd_config.hpp ${minimum}
    xtensor-stack/xsimd e88a72831858123924f7118f345dfe5d70d95991 include) # 14.3.0
endfunction()

function(hitmask_require_doctest)
  hitmask_require_headers(doctest::doctest doctest doctest/doctest.h 2.4.9
    doctest/doctest 1da23a3e8119ec5cce4f9388e91b065e20bf06f5 .) # 2.4.12
endfunction()

function(hitmask_require_cli11)
  hitmask_require_headers(CLI11::CLI11 cli11 CLI/Version.hpp 2.1
    CLIUtils/CLI11 37bb6edc5317e99af72ef48405e65d9ca5218861 include) # 2.6.2
endfunction()

function(hitmask_require_rapidjson)
  hitmask_require_headers(RapidJSON rapidjson rapidjson/rapidjson.h 1.1
    Tencent/rapidjson f54b0e47a08782a6131cc3d60f94d038fa6e0a51 include) # 1.1.0
endfunction()

function(hitmask_require_benchmark)
  if(NOT TARGET benchmark::benchmark)
    find_package(benchmark 1.7 QUIET)
  endif()
  if(NOT TARGET benchmark::benchmark)
    set(BENCHMARK_ENABLE_INSTALL OFF)
    set(BENCHMARK_ENABLE_TESTING OFF)
    set(BENCHMARK_ENABLE_WERROR OFF)
    hitmask_fetch(benchmark google/benchmark 192ef10025eb2c4cdd392bc502f0c852196baa48 .) # 1.9.5
  endif()
endfunction()
