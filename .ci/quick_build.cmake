# CI builds the library a dozen times, and most of each build would go on the standard headers. This
# precompiles them, and compiles each folder as one file unless HITMASK_CI_AS_SHIPPED is on.
# Pass it as CMAKE_PROJECT_hitmask_INCLUDE.
include(${CMAKE_CURRENT_LIST_DIR}/../cmake/GroupByFolder.cmake)

function(hitmask_ci_quick_build)
  if(NOT WASI) # Only that build can show an include that is missing under libc++.
    target_precompile_headers(hitmask PRIVATE
      <algorithm> <array> <bit> <cmath> <optional> <ranges> <span>)
  endif()
  hitmask_group_by_folder()
  if(NOT HITMASK_CI_AS_SHIPPED)
    set_target_properties(hitmask PROPERTIES UNITY_BUILD ON)
  endif()
endfunction()
cmake_language(DEFER CALL hitmask_ci_quick_build)
