hitmask_require_benchmark()
hitmask_require_cli11()
find_package(Threads REQUIRED)

add_subdirectory(baselines)

# What decides whether an alternative agrees with the library has tests of its own.
add_library(hitmask_bench_casts STATIC casts.cpp)
target_link_libraries(hitmask_bench_casts PUBLIC hitmask::hitmask hitmask_scenes)
hitmask_warnings(hitmask_bench_casts)

add_executable(hitmask_bench
  fog.cpp
  games.cpp
  harness.cpp
  main.cpp
  nearest.cpp
  pairs.cpp
  peers/grid.cpp
  peers/grid_games.cpp
  peers/grid_shooter.cpp
  report.cpp
  scan_scene.cpp
  scans.cpp
  shapes.cpp
  shots.cpp
  sweeps.cpp
  tick_world.cpp
  ticks.cpp
  volumes.cpp
  walls.cpp)
target_link_libraries(hitmask_bench PRIVATE
  hitmask_bench_casts hitmask_baselines hitmask_game_ticks benchmark::benchmark CLI11::CLI11
  Threads::Threads)
hitmask_warnings(hitmask_bench)
if(NOT MSVC)
  # The peers' square roots need not set errno, as the library's do not.
  target_compile_options(hitmask_bench PRIVATE -fno-math-errno)
endif()
target_compile_definitions(hitmask_bench PRIVATE
  HITMASK_BENCH_COMPILER="${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}"
  HITMASK_BENCH_CONFIG="$<CONFIG>"
  HITMASK_BENCH_PROCESSOR="${CMAKE_SYSTEM_PROCESSOR}")

# Adds peers/<name>.cpp, if its library's `target` was found.
function(hitmask_bench_peer name target package version)
  if(TARGET ${target})
    string(TOUPPER ${name} NAME)
    target_sources(hitmask_bench PRIVATE peers/${name}.cpp)
    target_link_libraries(hitmask_bench PRIVATE ${target})
    target_compile_definitions(hitmask_bench PRIVATE HITMASK_BENCH_${NAME}="${version}")
  elseif(HITMASK_REQUIRE_OPTIONAL)
    message(FATAL_ERROR "hitmask_bench needs ${package}, since HITMASK_REQUIRE_OPTIONAL is on")
  else()
    message(STATUS "hitmask_bench: leaving out a peer; it needs ${package}")
  endif()
endfunction()

find_package(nanoflann CONFIG QUIET)
find_package(Boost 1.74 CONFIG QUIET)
find_package(box2d 2.4...<3 CONFIG QUIET)
hitmask_bench_peer(nanoflann nanoflann::nanoflann "nanoflann (libnanoflann-dev)"
  "${nanoflann_VERSION}")
hitmask_bench_peer(boost Boost::headers "Boost 1.74 or later (libboost-dev)" "${Boost_VERSION}")
hitmask_bench_peer(box2d box2d::box2d "Box2D 2.4 (libbox2d-dev)" "${box2d_VERSION}")

include(peers/Jolt.cmake)
hitmask_bench_peer(jolt hitmask_jolt "Jolt 5 (conda-forge's jolt-physics)" "${jolt_version}")

if(HITMASK_BUILD_TESTS)
  add_test(NAME bench_smoke
           COMMAND hitmask_bench --smoke --out ${CMAKE_CURRENT_BINARY_DIR}/smoke)

  add_executable(hitmask_bench_tests casts_test.cpp)
  target_link_libraries(hitmask_bench_tests PRIVATE hitmask_bench_casts hitmask_doctest_main)
  hitmask_warnings(hitmask_bench_tests)
  add_test(NAME bench_agreement COMMAND hitmask_bench_tests)

  function(hitmask_bench_refuses name cause)
    add_test(NAME bench_refuses_${name} COMMAND hitmask_bench --smoke ${ARGN})
    set_tests_properties(bench_refuses_${name} PROPERTIES PASS_REGULAR_EXPRESSION "${cause}")
  endfunction()
  hitmask_bench_refuses(two_modes "--full excludes --smoke" --full)
  hitmask_bench_refuses(missing_value "--scene: .*missing" --scene)
  hitmask_bench_refuses(option_as_value "--out: needs a path" --out --walls=level.csv)
  hitmask_bench_refuses(unknown_option "bad option --sceen" --sceen)
  hitmask_bench_refuses(unknown_backend "mmx not in" --backend mmx)
  hitmask_bench_refuses(empty_filter "no case matches" --benchmark_filter=atlantis)
  hitmask_bench_refuses(missing_scene "hitmask_bench: no-such.csv" --scene no-such.csv)
  hitmask_bench_refuses(missing_walls "hitmask_bench: no-such.csv" --walls no-such.csv)
  hitmask_bench_refuses(file_as_folder "cannot create the folder" --out ${CMAKE_CURRENT_LIST_FILE})
endif()
