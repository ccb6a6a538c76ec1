# Builds hitmask.jar, which holds the classes and the JNI library for the target platform.
if(BUILD_SHARED_LIBS)
  message(FATAL_ERROR "The jar holds one self-contained library, so HITMASK_BUILD_JAVA needs "
                      "-DBUILD_SHARED_LIBS=OFF.")
endif()

find_package(Java 11 REQUIRED COMPONENTS Development)
include(UseJava)

# Only the headers of the JDK that compiles the classes: FindJNI also wants AWT before CMake 3.24.
file(REAL_PATH ${Java_JAVAC_EXECUTABLE} javac)
cmake_path(SET jdk_include NORMALIZE ${javac}/../../include)
find_path(HITMASK_JNI_INCLUDE_DIR jni.h HINTS ENV JAVA_HOME ${jdk_include}
          PATH_SUFFIXES include NO_CMAKE_FIND_ROOT_PATH REQUIRED)
find_path(HITMASK_JNI_MD_INCLUDE_DIR jni_md.h HINTS ${HITMASK_JNI_INCLUDE_DIR}
          PATH_SUFFIXES linux darwin win32 freebsd NO_CMAKE_FIND_ROOT_PATH REQUIRED)

# The names that Shim.platform() gives.
string(TOLOWER ${CMAKE_SYSTEM_NAME} os)
string(REPLACE darwin macos os ${os})
if(CMAKE_OSX_ARCHITECTURES)
  set(cpus ${CMAKE_OSX_ARCHITECTURES})
elseif(CMAKE_CXX_COMPILER_ARCHITECTURE_ID)
  set(cpus ${CMAKE_CXX_COMPILER_ARCHITECTURE_ID})
else()
  set(cpus ${CMAKE_SYSTEM_PROCESSOR})
endif()
string(TOLOWER "${cpus}" cpus)
list(TRANSFORM cpus REPLACE "^arm64$" aarch64)
if(CMAKE_SIZEOF_VOID_P EQUAL 8)
  list(TRANSFORM cpus REPLACE "^(amd64|x64)$" x86_64)
else()
  list(TRANSFORM cpus REPLACE "^(i.86|amd64|x86_64)$" x86)
  list(TRANSFORM cpus REPLACE "^arm.*" arm)
endif()

add_library(hitmask_jni SHARED jni/shim.cpp)
target_link_libraries(hitmask_jni PRIVATE hitmask::hitmask)
target_include_directories(hitmask_jni SYSTEM PRIVATE
  ${HITMASK_JNI_INCLUDE_DIR} ${HITMASK_JNI_MD_INCLUDE_DIR})
set_target_properties(hitmask_jni PROPERTIES
  CXX_VISIBILITY_PRESET hidden
  VISIBILITY_INLINES_HIDDEN ON)
hitmask_library_flags(hitmask_jni)

# A server may have no C++ runtime installed, or another copy of hitmask loaded.
if(MINGW)
  set_target_properties(hitmask_jni PROPERTIES PREFIX "")
  target_link_options(hitmask_jni PRIVATE -static)
elseif(APPLE)
  target_link_options(hitmask_jni PRIVATE LINKER:-exported_symbol,_JNI_OnLoad)
elseif(NOT WIN32)
  target_sources(hitmask_jni PRIVATE jni/allocation.cpp)
  target_link_options(hitmask_jni PRIVATE -static-libstdc++ -static-libgcc
    LINKER:--gc-sections,--version-script=${CMAKE_CURRENT_SOURCE_DIR}/jni/exports.map)
endif()

file(GLOB sources CONFIGURE_DEPENDS src/*.java src/hitmask/*.java)
set(CMAKE_JAVA_COMPILE_FLAGS --release 11 -g -Xlint:all -Xdoclint:all,-missing)
if(HITMASK_WARNINGS_AS_ERRORS)
  list(APPEND CMAKE_JAVA_COMPILE_FLAGS -Werror)
endif()
add_jar(hitmask_classes ${sources})
get_target_property(classes hitmask_classes JAR_FILE)

set(jar ${CMAKE_CURRENT_BINARY_DIR}/hitmask.jar)
set(natives ${CMAKE_CURRENT_BINARY_DIR}/natives)
set(copy_library "")
foreach(cpu IN LISTS cpus)
  set(folder ${natives}/hitmask/native/${os}-${cpu})
  list(APPEND copy_library
    COMMAND ${CMAKE_COMMAND} -E make_directory ${folder}
    COMMAND ${CMAKE_COMMAND} -E copy $<TARGET_FILE:hitmask_jni> ${folder})
endforeach()
add_custom_command(OUTPUT ${jar}
  ${copy_library}
  COMMAND ${CMAKE_COMMAND} -E copy ${classes} ${jar}
  COMMAND ${Java_JAR_EXECUTABLE} --update --file ${jar} -C ${natives} hitmask/native
  DEPENDS hitmask_classes ${classes} hitmask_jni
  VERBATIM)
add_custom_target(hitmask_jar ALL DEPENDS ${jar})

# The benchmark looks for it beside the jar. An expression keeps out a configuration's own folder.
set(examples ${PROJECT_SOURCE_DIR}/examples)
add_executable(hitmask_native_horde EXCLUDE_FROM_ALL ../native_horde.cpp
  ${examples}/games/directors.cpp ${examples}/games/horde.cpp ${examples}/scenes/worlds.cpp)
target_include_directories(hitmask_native_horde PRIVATE ${examples})
target_link_libraries(hitmask_native_horde PRIVATE hitmask::hitmask)
hitmask_warnings(hitmask_native_horde)
set_target_properties(hitmask_native_horde PROPERTIES UNITY_BUILD OFF
  RUNTIME_OUTPUT_DIRECTORY $<1:${CMAKE_CURRENT_BINARY_DIR}>
  RUNTIME_OUTPUT_DIRECTORY_RELEASE ${CMAKE_CURRENT_BINARY_DIR})

if(HITMASK_INSTALL)
  install(FILES ${jar} DESTINATION share/java)
endif()
