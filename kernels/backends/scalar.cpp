#include "lanes/scalar.hpp"
#include "backends/implementation.hpp"
#include "loops/make_kernels.hpp"

namespace hitmask::detail {

constinit const Implementation scalar_implementation = {
    .backend = Backend::scalar,
    .kernels = make_kernels<Scalar>(/*narrower=*/nullptr),
};

}  // namespace hitmask::detail
