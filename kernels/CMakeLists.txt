hitmask_require_xsimd()

add_library(hitmask
  backends/avx2.cpp
  backends/avx512.cpp
  backends/cpu.cpp
  backends/dispatch.cpp
  backends/neon.cpp
  backends/scalar.cpp
  backends/sse2.cpp
  backends/wasm.cpp
  base/angle.cpp
  base/geometry.cpp
  base/heap.cpp
  base/messages.cpp
  base/panel.cpp
  c_api/casts.cpp
  c_api/convert.cpp
  c_api/flat.cpp
  c_api/index.cpp
  c_api/layout.cpp
  c_api/library.cpp
  c_api/pairs.cpp
  c_api/queries.cpp
  c_api/shapes.cpp
  c_api/shots.cpp
  c_api/stored_shape.cpp
  c_api/targets.cpp
  c_api/walls.cpp
  c_api/zones.cpp
  casts/cast_lanes.cpp
  casts/casts.cpp
  casts/collect_all.cpp
  casts/cull.cpp
  casts/excess.cpp
  casts/fan_pool.cpp
  casts/list_maker.cpp
  casts/nearest_first.cpp
  casts/on_tree.cpp
  casts/plan.cpp
  casts/store.cpp
  index/batch.cpp
  index/fit.cpp
  index/horizon.cpp
  index/index.cpp
  index/motion.cpp
  index/nearest.cpp
  index/query.cpp
  index/ranking.cpp
  index/search.cpp
  index/sieve.cpp
  index/sort.cpp
  index/tree.cpp
  index/walk.cpp
  pairs/pairs.cpp
  pairs/push.cpp
  query/columns.cpp
  query/filter.cpp
  query/mask.cpp
  query/sight.cpp
  query/top_k.cpp
  query/volume.cpp
  scan/scan.cpp
  shapes/bounds.cpp
  shapes/edges.cpp
  shapes/factories.cpp
  shapes/intersects.cpp
  shapes/outline.cpp
  shapes/polygon.cpp
  shapes/transform.cpp
  sweeps/entities.cpp
  sweeps/panel_touch.cpp
  sweeps/shots.cpp
  sweeps/sweep_all.cpp
  sweeps/wall_touch.cpp
  sweeps/walls.cpp
  walls/build.cpp
  walls/change.cpp
  walls/lines.cpp
  walls/repack.cpp
  walls/walls.cpp
  zones/members.cpp
  zones/zone_set.cpp
  zones/zone_tracker.cpp)
add_library(hitmask::hitmask ALIAS hitmask)

target_compile_features(hitmask PUBLIC cxx_std_20)
target_include_directories(hitmask
  PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
  PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(hitmask PRIVATE $<BUILD_INTERFACE:xsimd>)
target_compile_definitions(hitmask PRIVATE HITMASK_BUILDING)
if(BUILD_SHARED_LIBS)
  target_compile_definitions(hitmask PUBLIC HITMASK_SHARED)
endif()

# A minor release may change any layout. So the name by which a program loads the library holds the
# minor version: the soname, or the name of the DLL.
set(soversion ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
set_target_properties(hitmask PROPERTIES
  CXX_EXTENSIONS OFF
  CXX_VISIBILITY_PRESET hidden
  VISIBILITY_INLINES_HIDDEN ON
  POSITION_INDEPENDENT_CODE ON
  UNITY_BUILD OFF
  VERSION ${PROJECT_VERSION}
  SOVERSION ${soversion}
  RUNTIME_OUTPUT_NAME hitmask-${soversion})

hitmask_library_flags(hitmask)
set_source_files_properties(backends/avx2.cpp PROPERTIES COMPILE_OPTIONS "${HITMASK_AVX2_FLAGS}")
set_source_files_properties(backends/avx512.cpp PROPERTIES
  COMPILE_OPTIONS "${HITMASK_AVX512_FLAGS}")

# Minding traps, Clang vectorizes no loop, turns selects into branches, and compares NEON vectors
# lane by lane. So the hot loops go without, and the test of traps shows that they raise no flag.
if(CMAKE_CXX_COMPILER_ID MATCHES "Clang")
  hitmask_clang_trap_flags(flags ignore)
  set(vector_backends backends/avx2.cpp backends/avx512.cpp backends/neon.cpp backends/sse2.cpp)
  set_property(SOURCE ${vector_backends} backends/wasm.cpp index/motion.cpp walls/build.cpp
    walls/lines.cpp APPEND PROPERTY COMPILE_OPTIONS ${flags})
  # It would then pair single floats in a vector, and compute on the junk in the other lanes. For the
  # same reason, the scalar backend is not in the list.
  set(flags -fno-slp-vectorize)
  hitmask_spell_flags(flags)
  set_property(SOURCE ${vector_backends} APPEND PROPERTY COMPILE_OPTIONS ${flags})
endif()
