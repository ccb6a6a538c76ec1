# Most of a build of the library would go on the standard headers. This precompiles them, and
# compiles each folder as one file. Pass it as CMAKE_PROJECT_hitmask_INCLUDE.
include(${CMAKE_CURRENT_LIST_DIR}/../cmake/GroupByFolder.cmake)

function(hitmask_ci_quick_build)
  target_precompile_headers(hitmask PRIVATE
    <algorithm> <array> <bit> <cmath> <optional> <ranges> <span>)
  hitmask_group_by_folder()
  set_target_properties(hitmask PROPERTIES UNITY_BUILD ON)
endfunction()
cmake_language(DEFER CALL hitmask_ci_quick_build)
