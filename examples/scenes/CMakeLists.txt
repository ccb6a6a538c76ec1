# Generated worlds and the CSV reader, shared by the examples, their tests and the benchmark.
add_library(hitmask_scenes STATIC worlds.cpp)
if(NOT WASI) # Its C++ library has no file streams.
  hitmask_require_rapidjson()
  target_sources(hitmask_scenes PRIVATE scene_file.cpp)
  target_link_libraries(hitmask_scenes PRIVATE RapidJSON)
endif()
target_include_directories(hitmask_scenes PUBLIC ${CMAKE_CURRENT_SOURCE_DIR}/..)
target_link_libraries(hitmask_scenes PUBLIC hitmask::hitmask)
hitmask_warnings(hitmask_scenes)
hitmask_exact_floats(hitmask_scenes)
