# usage: cmake -DLIBRARIES=RUNTIME=FILE[;RUNTIME=FILE...] -DOUTPUT=FOLDER -P pack.cmake
# Makes the NuGet package and the Unity package folder, with a shared library for each runtime.
cmake_minimum_required(VERSION 3.21)

set(here ${CMAKE_CURRENT_LIST_DIR})
if(NOT LIBRARIES OR NOT OUTPUT)
  message(FATAL_ERROR "usage: cmake -DLIBRARIES=linux-x64=libhitmask.so -DOUTPUT=FOLDER "
                      "-P ${CMAKE_CURRENT_LIST_FILE}")
endif()
find_program(DOTNET dotnet HINTS ENV DOTNET_ROOT REQUIRED)
cmake_path(ABSOLUTE_PATH OUTPUT NORMALIZE)
file(READ ${here}/../../CMakeLists.txt project)
string(REGEX MATCH "hitmask VERSION ([0-9.]+)" project "${project}")
set(version ${CMAKE_MATCH_1})
string(REGEX REPLACE "^([0-9]+)\\.([0-9]+).*" "hitmask_\\1_\\2" stem ${version})

# Sets `runtime`, `library`, and `name`: the file that DllImport(Native.Name) looks for there.
macro(read_entry entry)
  if(NOT "${entry}" MATCHES "^((linux|win|osx|android)[a-z0-9-]*)=(.+)$")
    message(FATAL_ERROR "'${entry}' is not RUNTIME=FILE, with a runtime such as linux-x64, "
                        "win-x64, osx or android-arm64")
  endif()
  set(runtime ${CMAKE_MATCH_1})
  file(REAL_PATH "${CMAKE_MATCH_3}" library)
  if(NOT EXISTS "${library}" OR IS_DIRECTORY "${library}")
    message(FATAL_ERROR "there is no file '${library}'")
  endif()
  if(runtime MATCHES "^win")
    set(name ${stem}.dll)
  elseif(runtime MATCHES "^osx")
    set(name lib${stem}.dylib)
  else()
    set(name lib${stem}.so)
  endif()
endmacro()

foreach(entry IN LISTS LIBRARIES)
  read_entry("${entry}")
endforeach()

# The programs in this folder keep the last package that they restored in artifacts/packages.
set(runtimes ${OUTPUT}/artifacts/runtimes)
file(REMOVE_RECURSE ${runtimes} ${OUTPUT}/artifacts/packages/hitmask ${OUTPUT}/Hitmask.${version}.nupkg)
foreach(entry IN LISTS LIBRARIES)
  read_entry("${entry}")
  configure_file(${library} ${runtimes}/${runtime}/native/${name} COPYONLY)
endforeach()

execute_process(
  COMMAND ${DOTNET} pack ${here}/src --output ${OUTPUT} -p:HitmaskOutput=${OUTPUT}
          --nologo --verbosity quiet --disable-build-servers
  COMMAND_ERROR_IS_FATAL ANY)
include(${here}/unity/package.cmake)
message(STATUS "hitmask: packed ${OUTPUT}/Hitmask.${version}.nupkg and ${package}")
