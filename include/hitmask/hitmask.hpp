/// The whole C++ API.
#pragma once

#include <hitmask/allocator.hpp>
#include <hitmask/angle.hpp>
#include <hitmask/backend.hpp>
#include <hitmask/casts.hpp>
#include <hitmask/column.hpp>
#include <hitmask/entities.hpp>
#include <hitmask/facing12.hpp>
#include <hitmask/filter.hpp>
#include <hitmask/geometry.hpp>
#include <hitmask/index.hpp>
#include <hitmask/mask.hpp>
#include <hitmask/outline.hpp>
#include <hitmask/pairs.hpp>
#include <hitmask/parallel.hpp>
#include <hitmask/query.hpp>
#include <hitmask/shape.hpp>
#include <hitmask/shots.hpp>
#include <hitmask/status.hpp>
#include <hitmask/sweep.hpp>
#include <hitmask/vec2.hpp>
#include <hitmask/vec3.hpp>
#include <hitmask/version.hpp>
#include <hitmask/walls.hpp>
#include <hitmask/zone_set.hpp>
#include <hitmask/zone_tracker.hpp>
