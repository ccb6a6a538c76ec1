add_executable(hitmask_c_tests
  allocator_test.c
  bad_arguments_test.c
  casts_test.c
  conformance_test.c
  damaged_shapes_test.c
  flat_test.c
  main.c
  queries_test.c
  shapes_test.c
  tables_test.c
  ticks_test.c
  walls_test.c
  zone_tracker_test.c)
target_link_libraries(hitmask_c_tests PRIVATE hitmask::hitmask)
target_compile_definitions(hitmask_c_tests PRIVATE HITMASK_PROJECT_VERSION="${PROJECT_VERSION}")
set_target_properties(hitmask_c_tests PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
hitmask_warnings(hitmask_c_tests)
if(NOT MSVC)
  target_compile_options(hitmask_c_tests PRIVATE -pedantic-errors)
endif()
add_test(NAME c.api COMMAND hitmask_c_tests ${cases})
