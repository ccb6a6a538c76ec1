# The three games, less their main: the demo and the benchmark play them too.
add_library(hitmask_game_ticks STATIC directors.cpp horde.cpp mmo.cpp shooter.cpp tick_report.cpp)
target_include_directories(hitmask_game_ticks PUBLIC .)
target_link_libraries(hitmask_game_ticks PUBLIC hitmask_scenes)
hitmask_warnings(hitmask_game_ticks)
