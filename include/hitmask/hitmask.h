/// The C API, valid as C99 and as C++. Each function is the C++ one of the same name, with the same
/// contract and the same bits. A name that ends in 3 is the form for three dimensions.
///
/// A null pointer gets `HITMASK_NULL_POINTER`, or the stated answer of a function without a status.
/// A buffer of length zero may be null.
#ifndef HITMASK_HITMASK_H
#define HITMASK_HITMASK_H

#include <hitmask/c/casts.h>
#include <hitmask/c/entities.h>
#include <hitmask/c/geometry.h>
#include <hitmask/c/library.h>
#include <hitmask/c/pairs.h>
#include <hitmask/c/projectiles.h>
#include <hitmask/c/queries.h>
#include <hitmask/c/shapes.h>
#include <hitmask/c/walls.h>
#include <hitmask/c/zones.h>

#endif
