hitmask_require_benchmark()
find_package(Threads REQUIRED)

add_subdirectory(baselines)

add_executable(hitmask_bench
  main.cpp
  casts/agreement.cpp
  casts/cast.cpp
  combat/odd_shapes.cpp
  combat/sweeps.cpp
  combat/walls.cpp
  harness/backends.cpp
  harness/options.cpp
  harness/runner.cpp
  report/chart.cpp
  report/combat_targets.cpp
  report/machine.cpp
  report/report.cpp
  report/scan_charts.cpp
  report/summaries.cpp
  report/table.cpp
  report/scan_targets.cpp
  report/targets.cpp
  report/tick_targets.cpp
  scan/baseline_methods.cpp
  scan/build_cases.cpp
  scan/cases.cpp
  scan/ecs_methods.cpp
  scan/library_methods.cpp
  scan/method.cpp
  scan/scene.cpp
  tick/cases.cpp
  tick/cliffs.cpp
  tick/crew.cpp
  tick/large_casts.cpp
  tick/library_methods.cpp
  tick/nearest.cpp
  tick/peers/census.cpp
  tick/peers/grid.cpp
  tick/tuning.cpp
  tick/workloads.cpp
  tick/world.cpp)
target_link_libraries(hitmask_bench PRIVATE
  hitmask::hitmask hitmask_baselines hitmask_scenes benchmark::benchmark Threads::Threads)
hitmask_warnings(hitmask_bench)
if(NOT MSVC)
  # The peers' square roots need not set errno, as the library's do not.
  target_compile_options(hitmask_bench PRIVATE -fno-math-errno)
endif()
set_property(SOURCE report/machine.cpp PROPERTY COMPILE_DEFINITIONS
  HITMASK_BENCH_COMPILER="${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}"
  HITMASK_BENCH_CONFIG="$<CONFIG>"
  HITMASK_BENCH_PROCESSOR="${CMAKE_SYSTEM_PROCESSOR}")

# Adds the sources that follow the arguments, if their library's `target` was found.
function(hitmask_bench_peer NAME target package version)
  if(TARGET ${target})
    target_sources(hitmask_bench PRIVATE ${ARGN})
    target_link_libraries(hitmask_bench PRIVATE ${target})
    set_property(SOURCE report/machine.cpp tick/cases.cpp tick/nearest.cpp combat/sweeps.cpp
      combat/odd_shapes.cpp combat/walls.cpp APPEND PROPERTY COMPILE_DEFINITIONS HITMASK_BENCH_${NAME}="${version}")
  elseif(HITMASK_REQUIRE_OPTIONAL)
    message(FATAL_ERROR "hitmask_bench needs ${package}, since HITMASK_REQUIRE_OPTIONAL is on")
  else()
    message(STATUS "hitmask_bench: leaving out a peer; it needs ${package}")
  endif()
endfunction()

find_package(nanoflann CONFIG QUIET)
find_package(Boost 1.74 CONFIG QUIET)
find_package(box2d 2.4...<3 CONFIG QUIET)
hitmask_bench_peer(NANOFLANN nanoflann::nanoflann "nanoflann (libnanoflann-dev)"
  "${nanoflann_VERSION}" tick/peers/nanoflann.cpp)
hitmask_bench_peer(BOOST Boost::headers "Boost 1.74 or later (libboost-dev)" "${Boost_VERSION}"
  tick/peers/boost_rtree.cpp combat/boost_peer.cpp)
hitmask_bench_peer(BOX2D box2d::box2d "Box2D 2.4 (libbox2d-dev)" "${box2d_VERSION}"
  tick/peers/box2d.cpp combat/box2d_peer.cpp)

if(HITMASK_BUILD_TESTS)
  add_test(NAME bench_smoke
           COMMAND hitmask_bench --smoke --out ${CMAKE_CURRENT_BINARY_DIR}/smoke)

  add_executable(hitmask_bench_tests casts/agreement_test.cpp casts/agreement.cpp casts/cast.cpp)
  target_include_directories(hitmask_bench_tests PRIVATE .)
  target_link_libraries(hitmask_bench_tests PRIVATE
    hitmask::hitmask hitmask_scenes hitmask_doctest_main)
  hitmask_warnings(hitmask_bench_tests)
  add_test(NAME bench_agreement COMMAND hitmask_bench_tests)

  function(hitmask_bench_refuses name cause)
    add_test(NAME bench_refuses_${name} COMMAND hitmask_bench --smoke ${ARGN})
    set_tests_properties(bench_refuses_${name} PROPERTIES PASS_REGULAR_EXPRESSION "${cause}")
  endfunction()
  hitmask_bench_refuses(two_modes "exclude each other" --full)
  hitmask_bench_refuses(missing_value "--scene needs a path" --scene)
  hitmask_bench_refuses(missing_scene "hitmask_bench: no-such.csv" --scene no-such.csv)
  hitmask_bench_refuses(missing_walls "hitmask_bench: no-such.csv" --walls no-such.csv)
  hitmask_bench_refuses(file_as_folder "cannot create the folder" --out ${CMAKE_CURRENT_LIST_FILE})
endif()
