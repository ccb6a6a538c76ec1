// How doctest prints values in a failure: with enough digits to rebuild the case.
#pragma once

#include "golden/spec.hpp"
#include "support/oracle.hpp"

#include <doctest/doctest.h>
#include <hitmask/hitmask.hpp>

#include <iosfwd>

namespace hitmask {

// doctest would print an enum as a number.
doctest::String toString(Status status);
doctest::String toString(Backend backend);

std::ostream& operator<<(std::ostream& out, Vec2 v);
std::ostream& operator<<(std::ostream& out, Vec3 v);

namespace test {

std::ostream& operator<<(std::ostream& out, Target target);
std::ostream& operator<<(std::ostream& out, const Spec& spec);

}  // namespace test
}  // namespace hitmask
