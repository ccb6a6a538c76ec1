# The headers, the library, a CMake package, a pkg-config file and the CPack archive. All paths in
# them are relative, so an installed copy can be moved.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

# A static library leaves the C++ runtime to the final link, where a C compiler will not add it.
get_target_property(type hitmask TYPE)
set(runtime "")
if(type STREQUAL "STATIC_LIBRARY")
  set(runtime ${CMAKE_CXX_IMPLICIT_LINK_LIBRARIES})
  list(FILTER runtime INCLUDE REGEX "^(stdc\\+\\+|c\\+\\+.*|m)$")
  list(REMOVE_DUPLICATES runtime)
  if(APPLE AND NOT runtime)
    # CMake lists no implicit libraries when it builds for several architectures.
    set(runtime c++)
  endif()
endif()

install(TARGETS hitmask EXPORT hitmask INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/hitmask TYPE INCLUDE)
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/doc/hitmask)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/hitmask)
install(EXPORT hitmask NAMESPACE hitmask:: FILE hitmaskTargets.cmake DESTINATION ${package_dir})
configure_file(cmake/hitmaskConfig.cmake.in package/hitmaskConfig.cmake @ONLY)
# Whoever finds the package compiles against it, and source code outlives a minor release.
write_basic_package_version_file(package/hitmaskConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${PROJECT_BINARY_DIR}/package/hitmaskConfig.cmake
              ${PROJECT_BINARY_DIR}/package/hitmaskConfigVersion.cmake
        DESTINATION ${package_dir})

file(RELATIVE_PATH pc_includedir
     ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
list(TRANSFORM runtime PREPEND -l OUTPUT_VARIABLE pc_runtime)
list(JOIN pc_runtime " " pc_runtime)
set(pc_defines "")
if(type STREQUAL "SHARED_LIBRARY")
  set(pc_defines -DHITMASK_SHARED)
endif()
configure_file(cmake/hitmask.pc.in package/hitmask.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/package/hitmask.pc
        DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

if(PROJECT_IS_TOP_LEVEL)
  string(REPLACE _LIBRARY "" linkage ${type})
  string(TOLOWER
         hitmask-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}-${linkage}
         CPACK_PACKAGE_FILE_NAME)
  if(WIN32)
    set(CPACK_GENERATOR ZIP)
  else()
    set(CPACK_GENERATOR TGZ)
  endif()
  set(CPACK_STRIP_FILES ON)
  set(CPACK_VERBATIM_VARIABLES ON)
  include(CPack)
endif()
