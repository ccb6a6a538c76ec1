# Makes a unity build of the library compile each folder as one file. The backends, and files with
# flags of their own, stay apart.
function(hitmask_group_by_folder)
  set_target_properties(hitmask PROPERTIES UNITY_BUILD_MODE GROUP)
  get_target_property(sources hitmask SOURCES)
  foreach(source IN LISTS sources)
    set(file ${hitmask_SOURCE_DIR}/kernels/${source} TARGET_DIRECTORY hitmask)
    get_source_file_property(flags ${file} COMPILE_OPTIONS)
    cmake_path(GET source PARENT_PATH folder)
    if(flags) # A precompiled header would override them.
      set_source_files_properties(${file} PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
    elseif(NOT folder STREQUAL "backends")
      set_source_files_properties(${file} PROPERTIES UNITY_GROUP ${folder})
    endif()
  endforeach()
endfunction()
