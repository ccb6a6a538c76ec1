add_executable(hitmask_games games/main.cpp)
target_link_libraries(hitmask_games PRIVATE hitmask_game_ticks)
hitmask_warnings(hitmask_games)

hitmask_require_cli11()
add_executable(hitmask_demo
  demo/close_up.cpp
  demo/gallery.cpp
  demo/hotspots.cpp
  demo/main.cpp
  demo/options.cpp
  demo/picture.cpp
  demo/siege.cpp
  demo/siege_panels.cpp
  demo/svg.cpp
  demo/world_map.cpp)
target_link_libraries(hitmask_demo PRIVATE hitmask_game_ticks CLI11::CLI11)
hitmask_warnings(hitmask_demo)

if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/c/CMakeLists.txt)
  add_subdirectory(c)
endif()

if(HITMASK_BUILD_TESTS)
  include(Checks.cmake)
endif()
