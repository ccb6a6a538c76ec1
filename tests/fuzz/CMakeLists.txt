# libFuzzer's targets, which need Clang. docs/contributing.md says how to build and run them.
foreach(name IN ITEMS query scene)
  add_executable(hitmask_${name}_fuzzer EXCLUDE_FROM_ALL ${name}_fuzzer.cpp)
  hitmask_test_flags(hitmask_${name}_fuzzer 1)
  target_link_options(hitmask_${name}_fuzzer PRIVATE -fsanitize=fuzzer)
endforeach()

target_sources(hitmask_query_fuzzer PRIVATE scenario.cpp)
target_include_directories(hitmask_query_fuzzer PRIVATE ..)
target_link_libraries(hitmask_query_fuzzer PRIVATE hitmask::hitmask)
target_link_libraries(hitmask_scene_fuzzer PRIVATE hitmask_scenes)
