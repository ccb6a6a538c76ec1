#include "base/orientation.hpp"

#include <array>
#include <cmath>
#include <cstddef>

#include "base/precise.hpp"

namespace hitmask::detail {
namespace {

// The sign of the exact sum. Each addition's rounding error is kept as a further term (Knuth's
// two-sum), which leaves terms that do not overlap and ascend in size, so the last decides.
int sign_of_sum(std::array<double, 6> terms) {
    for (std::size_t top = 1; top < terms.size(); ++top) {
        for (std::size_t i = 0; i < top; ++i) {
            const double sum = terms[top] + terms[i];
            const double share = sum - terms[top];
            terms[i] = (terms[top] - (sum - share)) + (terms[i] - share);
            terms[top] = sum;
        }
    }
    int sign = 0;
    for (const double term : terms) {
        if (term != 0) sign = term > 0 ? 1 : -1;
    }
    return sign;
}

}  // namespace

int orientation(Vec2 a, Vec2 b, Vec2 c) {
    const Precise p = precise(a);
    const Precise q = precise(b);
    const Precise r = precise(c);
    const double left = (q.x - p.x) * (r.y - p.y);
    const double right = (q.y - p.y) * (r.x - p.x);
    if (std::fabs(left - right) > 1e-15 * (std::fabs(left) + std::fabs(right))) {
        return left > right ? 1 : -1;
    }
    // Too close to call. A product of two floats is exact in double.
    return sign_of_sum({p.x * q.y, -p.y * q.x, q.x * r.y, -q.y * r.x, r.x * p.y, -r.y * p.x});
}

}  // namespace hitmask::detail
