hitmask_require_doctest()

# Sets `variable` to the lines of a file of golden/, with commas between them.
function(hitmask_read_hash variable name)
  set(path "${CMAKE_CURRENT_SOURCE_DIR}/golden/${name}")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${path}")
  file(STRINGS "${path}" lines)
  list(JOIN lines "," text)
  set(${variable} ${text} PARENT_SCOPE)
endfunction()
hitmask_read_hash(HITMASK_GOLDEN_HASH hash.txt)
hitmask_read_hash(index_order_hash index_order_hash.txt)
hitmask_read_hash(cast_lists_hash cast_lists_hash.txt)
hitmask_read_hash(pairs_hash pairs_hash.txt)
hitmask_read_hash(geometry_hash geometry_hash.txt)
hitmask_read_hash(shape_hashes shape_hashes.txt)
hitmask_read_hash(combat_hashes combat_hashes.txt)
hitmask_read_hash(height_hashes height_hashes.txt)

# The suite is built many times over, so its own code is optimized only as far as pays.
function(hitmask_test_flags target level)
  hitmask_warnings(${target})
  hitmask_exact_floats(${target})
  if(NOT MSVC)
    target_compile_options(${target} PRIVATE $<$<NOT:$<CONFIG:Debug>>:-O${level}>)
  endif()
endfunction()

add_library(hitmask_doctest_main STATIC support/main.cpp)
target_link_libraries(hitmask_doctest_main PUBLIC doctest::doctest)
target_compile_features(hitmask_doctest_main PUBLIC cxx_std_20)
target_compile_definitions(hitmask_doctest_main PUBLIC DOCTEST_CONFIG_SUPER_FAST_ASSERTS)
hitmask_test_flags(hitmask_doctest_main 0)
if(WASI)
  target_compile_definitions(hitmask_doctest_main PUBLIC
    DOCTEST_CONFIG_NO_MULTITHREADING DOCTEST_CONFIG_NO_POSIX_SIGNALS
    DOCTEST_CONFIG_NO_EXCEPTIONS_BUT_WITH_ALL_ASSERTS _WASI_EMULATED_SIGNAL)
else()
  find_package(Threads REQUIRED)
  target_link_libraries(hitmask_doctest_main PUBLIC Threads::Threads)
endif()

add_library(hitmask_test_support STATIC
  support/backends.cpp
  support/checks.cpp
  support/combat.cpp
  support/crowd.cpp
  support/flights.cpp
  support/guarded_memory.cpp
  support/oracle.cpp
  support/printing.cpp
  support/salvo.cpp
  support/shapes.cpp
  support/solids.cpp
  support/stack.cpp
  support/terrains.cpp
  support/tour.cpp
  support/volley.cpp
  support/world.cpp)
target_include_directories(hitmask_test_support PUBLIC .)
target_link_libraries(hitmask_test_support PUBLIC hitmask::hitmask hitmask_doctest_main)
hitmask_test_flags(hitmask_test_support 1)

add_executable(hitmask_tests
  accuracy_test.cpp
  advance_test.cpp
  allocator_test.cpp
  api_test.cpp
  bad_input_test.cpp
  casts_test.cpp
  converted_test.cpp
  defaults_test.cpp
  foreign_macros_test.cpp
  geometry_test.cpp
  golden_test.cpp
  height_golden_test.cpp
  height_input_test.cpp
  index_test.cpp
  intersects_test.cpp
  known_answers_test.cpp
  layout_test.cpp
  nearest_test.cpp
  outline_test.cpp
  pairs_test.cpp
  pitched_shots_test.cpp
  polygon_view_test.cpp
  scaled_test.cpp
  scan_test.cpp
  shots_test.cpp
  sight_test.cpp
  stack_test.cpp
  sweep_test.cpp
  tables_test.cpp
  tiles_test.cpp
  traps_test.cpp
  versions_test.cpp
  volumes_test.cpp
  wall_changes_test.cpp
  wall_heights_test.cpp
  walls_test.cpp
  zone_set_test.cpp
  zone_tracker_test.cpp
  support/heap.cpp)
target_link_libraries(hitmask_tests PRIVATE hitmask_test_support)
hitmask_test_flags(hitmask_tests 0)
set_property(SOURCE foreign_macros_test.cpp PROPERTY SKIP_UNITY_BUILD_INCLUSION ON)
set_property(SOURCE versions_test.cpp PROPERTY COMPILE_DEFINITIONS
  HITMASK_PROJECT_VERSION="${PROJECT_VERSION}")
set_property(SOURCE golden_test.cpp PROPERTY COMPILE_DEFINITIONS
  HITMASK_GOLDEN_HASH="${HITMASK_GOLDEN_HASH}"
  HITMASK_GOLDEN_INDEX_ORDER_HASH="${index_order_hash}"
  HITMASK_GOLDEN_CAST_LISTS_HASH="${cast_lists_hash}"
  HITMASK_GOLDEN_PAIRS_HASH="${pairs_hash}"
  HITMASK_GOLDEN_SHAPE_HASHES="${shape_hashes}"
  HITMASK_GOLDEN_COMBAT_HASHES="${combat_hashes}"
  HITMASK_GOLDEN_GEOMETRY_HASH="${geometry_hash}")
set_property(SOURCE height_golden_test.cpp PROPERTY COMPILE_DEFINITIONS
  HITMASK_GOLDEN_HEIGHT_HASHES="${height_hashes}")
add_test(NAME library COMMAND hitmask_tests)

# These look inside the library, which a shared one hides.
if(NOT BUILD_SHARED_LIBS)
  target_include_directories(hitmask_test_support PUBLIC ${PROJECT_SOURCE_DIR}/kernels)
  target_sources(hitmask_tests PRIVATE
    batch_cost_test.cpp dispatch_test.cpp index_cost_test.cpp scan_cost_test.cpp)
  set_property(SOURCE batch_cost_test.cpp dispatch_test.cpp index_cost_test.cpp scan_cost_test.cpp
                      support/portable_16.cpp PROPERTY SKIP_UNITY_BUILD_INCLUSION ON)
  # WebAssembly's tuning constants do not suit 16 lanes.
  if(NOT MSVC AND NOT WASI)
    target_sources(hitmask_test_support PRIVATE support/portable_16.cpp)
    target_compile_definitions(hitmask_test_support PRIVATE HITMASK_TEST_PORTABLE_16)
    # Its vectors are wider than the CPU's registers, but never leave the file.
    set_property(SOURCE support/portable_16.cpp PROPERTY COMPILE_OPTIONS -Wno-psabi)
  endif()

  # It aborts, and only in some builds, so it is not one of CTest's.
  add_executable(hitmask_assertion_test EXCLUDE_FROM_ALL assertion_test.cpp)
  target_include_directories(hitmask_assertion_test PRIVATE ${PROJECT_SOURCE_DIR}/kernels)
  target_link_libraries(hitmask_assertion_test PRIVATE hitmask::hitmask)
  hitmask_test_flags(hitmask_assertion_test 0)
endif()

# WASI has no threads, and no scene reader.
if(NOT WASI)
  target_sources(hitmask_tests PRIVATE threads_test.cpp)

  # The "threads" suite alone: all that ThreadSanitizer needs.
  add_executable(hitmask_thread_tests EXCLUDE_FROM_ALL threads_test.cpp)
  target_link_libraries(hitmask_thread_tests PRIVATE hitmask_test_support)
  hitmask_test_flags(hitmask_thread_tests 0)

  add_subdirectory(fuzz)
  add_subdirectory(scenes)
endif()

if(NOT CMAKE_CROSSCOMPILING)
  find_package(box2d 2.4 QUIET)
endif()
if(box2d_FOUND AND box2d_VERSION VERSION_LESS 3)
  target_sources(hitmask_tests PRIVATE box2d_test.cpp)
  target_link_libraries(hitmask_tests PRIVATE box2d::box2d)
elseif(HITMASK_REQUIRE_OPTIONAL AND NOT CMAKE_CROSSCOMPILING)
  message(FATAL_ERROR "hitmask: the comparison with Box2D needs Box2D 2.4 (libbox2d-dev)")
else()
  message(STATUS "hitmask: no Box2D 2.4 for this target; skipping the comparison with it")
endif()

set(cases ${CMAKE_CURRENT_SOURCE_DIR}/conformance/cases.txt)
if(NOT WASI)
  add_executable(hitmask_conformance conformance/writer.cpp)
  target_include_directories(hitmask_conformance PRIVATE .)
  target_link_libraries(hitmask_conformance PRIVATE hitmask::hitmask)
  hitmask_test_flags(hitmask_conformance 0)
  add_test(NAME conformance COMMAND hitmask_conformance --check ${cases})
endif()

set(CMAKE_UNITY_BUILD OFF) # The C files reuse names, and compile in no time.
add_subdirectory(c)
