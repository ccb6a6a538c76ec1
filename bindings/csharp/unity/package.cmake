# The part of pack.cmake that lays out the Unity package.
set(package_name com.hitmask.core)
set(package ${OUTPUT}/${package_name})
set(templates ${CMAKE_CURRENT_LIST_DIR})

# Unity's names for each runtime that it has: build target, CPU, and the editor's OS.
set(unity_linux-x64 "Standalone: Linux64" x86_64 Linux)
set(unity_win-x64 "Standalone: Win64" x86_64 Windows)
set(unity_win-arm64 "Standalone: Win64" ARM64 Windows)
set(unity_osx "Standalone: OSXUniversal" AnyCPU OSX)
set(unity_osx-x64 "Standalone: OSXUniversal" x86_64 OSX)
set(unity_osx-arm64 "Standalone: OSXUniversal" ARM64 OSX)
set(unity_android-arm64 "Android: Android" ARM64 None)

file(REMOVE_RECURSE ${package})
configure_file(${templates}/package.json.in ${package}/package.json @ONLY)
configure_file(${here}/../../LICENSE ${package}/LICENSE.md COPYONLY)
configure_file(${here}/../../docs/csharp.md ${package}/README.md COPYONLY)
file(COPY ${here}/src/ DESTINATION ${package}/Runtime
     FILES_MATCHING PATTERN *.cs PATTERN NotInUnity.cs EXCLUDE)
file(COPY ${templates}/Hitmask.Managed.asmdef ${templates}/csc.rsp DESTINATION ${package}/Runtime)

foreach(entry IN LISTS LIBRARIES)
  read_entry("${entry}")
  if(DEFINED unity_${runtime})
    configure_file(${library} ${package}/Plugins/${runtime}/${name} COPYONLY)
  else()
    message(STATUS "hitmask: the Unity package takes no library for ${runtime}")
  endif()
endforeach()

# Unity ignores an asset of an installed package that has no .meta file. A GUID comes from the
# path, so that references survive an upgrade.
file(GLOB_RECURSE assets LIST_DIRECTORIES true RELATIVE ${package} ${package}/*)
foreach(asset IN LISTS assets)
  string(MD5 guid ${package_name}/${asset})
  set(meta ${package}/${asset}.meta)
  if(IS_DIRECTORY ${package}/${asset})
    file(WRITE ${meta} "fileFormatVersion: 2\nguid: ${guid}\nfolderAsset: yes\n")
  elseif(asset MATCHES "^Plugins/(.+)/")
    set(platform ${unity_${CMAKE_MATCH_1}})
    list(POP_FRONT platform target cpu editor_os)
    string(COMPARE NOTEQUAL ${editor_os} None in_editor)
    configure_file(${templates}/plugin.meta.in ${meta} @ONLY)
  else()
    file(WRITE ${meta} "fileFormatVersion: 2\nguid: ${guid}\n")
  endif()
endforeach()
