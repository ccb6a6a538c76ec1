#include "lanes/scalar.hpp"
#include "backends/implementation.hpp"
#include "loops/make_kernels.hpp"

namespace hitmask::detail {

constinit const Implementation scalar_implementation = {
    .backend = Backend::scalar,
    // Moving floats to integer registers makes the sieve cost more than a circle's own test.
    .kernels = make_kernels<Scalar>(/*narrower=*/nullptr, /*sieve_handicap=*/1),
};

}  // namespace hitmask::detail
