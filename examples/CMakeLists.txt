# The server-tick example, less its main: the demo runs it too.
add_library(hitmask_battle STATIC
  server_tick/battle.cpp
  server_tick/combat.cpp
  server_tick/tick_report.cpp)
target_include_directories(hitmask_battle PUBLIC server_tick)
target_link_libraries(hitmask_battle PUBLIC hitmask_scenes)
hitmask_warnings(hitmask_battle)

add_executable(hitmask_server_tick server_tick/main.cpp)
target_link_libraries(hitmask_server_tick PRIVATE hitmask_battle)
hitmask_warnings(hitmask_server_tick)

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
target_link_libraries(hitmask_demo PRIVATE hitmask_battle CLI11::CLI11)
hitmask_warnings(hitmask_demo)

if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/c/CMakeLists.txt)
  add_subdirectory(c)
endif()

if(HITMASK_BUILD_TESTS)
  include(Checks.cmake)
endif()
