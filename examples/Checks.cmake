# The tests of the examples, of the code in the docs, and of the demo's command line.
include(cookbook/ExtractCode.cmake)

set(pages ${CMAKE_CURRENT_BINARY_DIR}/pages)
set(page_code ${pages}/readme.inc)
hitmask_extract_code(${PROJECT_SOURCE_DIR}/README.md ${page_code})
foreach(page cookbook ecs engine tick)
  hitmask_extract_code(${PROJECT_SOURCE_DIR}/docs/${page}.md ${pages}/${page}.inc)
  list(APPEND page_code ${pages}/${page}.inc)
endforeach()

add_executable(hitmask_example_tests
  cookbook/cookbook_test.cpp
  cookbook/ecs_test.cpp
  cookbook/engine_test.cpp
  cookbook/readme_test.cpp
  games/games_test.cpp)
target_include_directories(hitmask_example_tests PRIVATE ${pages})
target_link_libraries(hitmask_example_tests PRIVATE hitmask_game_ticks hitmask_doctest_main)
hitmask_warnings(hitmask_example_tests)
hitmask_exact_floats(hitmask_example_tests)
if(NOT MSVC) # Optimizing would take far longer than the run.
  target_compile_options(hitmask_example_tests PRIVATE -O0)
endif()
add_test(NAME examples.code COMMAND hitmask_example_tests)

# The first tick is a whole program, which must print what its page says.
add_executable(hitmask_first_tick cookbook/first_tick.cpp)
target_include_directories(hitmask_first_tick PRIVATE ${pages})
target_link_libraries(hitmask_first_tick PRIVATE hitmask::hitmask)
hitmask_warnings(hitmask_first_tick)
set(first_tick_command ${CMAKE_CROSSCOMPILING_EMULATOR} $<TARGET_FILE:hitmask_first_tick>)
add_test(NAME examples.first_tick
         COMMAND ${CMAKE_COMMAND} "-DPROGRAM=${first_tick_command}"
                 -P ${CMAKE_CURRENT_SOURCE_DIR}/cookbook/check_first_tick.cmake)

find_package(EnTT CONFIG QUIET)
if(EnTT_FOUND)
  target_sources(hitmask_example_tests PRIVATE entt/damage_system_test.cpp)
  target_link_libraries(hitmask_example_tests PRIVATE EnTT::EnTT)
  message(STATUS "hitmask: EnTT ${EnTT_VERSION} in ${EnTT_DIR}")
elseif(HITMASK_REQUIRE_OPTIONAL)
  message(FATAL_ERROR "hitmask: found no EnTT, and HITMASK_REQUIRE_OPTIONAL is on; "
                      "add its prefix to CMAKE_PREFIX_PATH")
else()
  message(STATUS "hitmask: found no EnTT; skipping the EnTT example")
endif()

find_program(HITMASK_CLANG_FORMAT clang-format-19)
if(HITMASK_CLANG_FORMAT)
  add_test(NAME examples.page_format
           COMMAND ${HITMASK_CLANG_FORMAT} --dry-run --Werror
                   --style=file:${PROJECT_SOURCE_DIR}/.clang-format ${page_code})
endif()

set(demo_command ${CMAKE_CROSSCOMPILING_EMULATOR} $<TARGET_FILE:hitmask_demo>)
add_test(NAME examples.demo
         COMMAND ${CMAKE_COMMAND} "-DDEMO=${demo_command}"
                 -P ${CMAKE_CURRENT_SOURCE_DIR}/demo/check_demo.cmake)
