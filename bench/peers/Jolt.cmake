# If Jolt is found, makes the target hitmask_jolt, and gives jolt.cpp the flags that Jolt needs.
find_package(Jolt CONFIG QUIET)
if(NOT TARGET Jolt::Jolt)
  return()
endif()
get_target_property(jolt_includes Jolt::Jolt INTERFACE_INCLUDE_DIRECTORIES)
get_target_property(jolt_options Jolt::Jolt INTERFACE_COMPILE_OPTIONS)
get_target_property(jolt_definitions Jolt::Jolt INTERFACE_COMPILE_DEFINITIONS)
get_target_property(jolt_library Jolt::Jolt IMPORTED_LOCATION_DISTRIBUTION)

# Its package has no version file.
list(GET jolt_includes 0 jolt_include)
file(STRINGS ${jolt_include}/Jolt/Core/Core.h jolt_version REGEX "define JPH_VERSION_[A-Z]+ [0-9]+$")
list(TRANSFORM jolt_version REPLACE ".* " "")
list(JOIN jolt_version . jolt_version)

# Only its Distribution build has no profiler.
if(NOT jolt_library OR NOT jolt_version MATCHES "^5\\.")
  return()
endif()

# Its package picks some definitions by our build type, though they must match its own.
string(GENEX_STRIP "${jolt_definitions}" jolt_definitions)
set_source_files_properties(peers/jolt.cpp PROPERTIES
  COMPILE_DEFINITIONS "${jolt_definitions};NDEBUG"
  COMPILE_OPTIONS "${jolt_options}"
  SKIP_UNITY_BUILD_INCLUSION ON)

# It is linked from a copy. Beside the original, the loader would find conda's libstdc++ too.
cmake_path(GET jolt_library FILENAME jolt_file)
configure_file(${jolt_library} jolt/${jolt_file} COPYONLY)
add_library(hitmask_jolt INTERFACE)
target_include_directories(hitmask_jolt SYSTEM INTERFACE ${jolt_include})
target_link_libraries(hitmask_jolt INTERFACE ${CMAKE_CURRENT_BINARY_DIR}/jolt/${jolt_file})
