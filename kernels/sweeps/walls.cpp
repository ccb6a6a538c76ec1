// A projectile against walls. It meets a wall's side, or else one of its ends.
#include <hitmask/sweep.hpp>

#include <algorithm>
#include <cmath>
#include <optional>

#include "backends/dispatch.hpp"
#include "base/arguments.hpp"
#include "base/compiler.hpp"
#include "base/orientation.hpp"
#include "sweeps/approach.hpp"
#include "sweeps/earliest.hpp"
#include "walls/store.hpp"

namespace hitmask::detail {
namespace {

struct Touch {
    double time;
    Vec2 normal;
};

class WallSweep {
public:
    WallSweep(const Path& path, const WallStore& store, std::span<Impact> impacts)
        : path_(path),
          motion_(precise(path.to) - precise(path.from)),
          size_(std::fabs(motion_.x) + std::fabs(motion_.y) + path.radius),
          store_(store),
          earliest_(impacts) {}

    Result run() {
        const auto take = [](void* self, std::uint32_t leaf, LaneBits lanes) {
            for (; lanes != 0; lanes &= lanes - 1)
                static_cast<WallSweep*>(self)->try_wall({leaf, lowest_one(lanes)});
        };
        const auto padded = static_cast<float>(path_.radius + size_ * relative_padding);
        active_kernels().find_walls(store_.tree(), path_.from, path_.to, padded + absolute_padding,
                                    {take, this});
        return earliest_.result();
    }

private:
    // A wall's ends reach out by this, which is far inside the band and far above the rounding. So
    // nothing slips between a side and an end, or between two walls.
    double slack() const { return size_ * 1e-8; }

    void try_wall(WallStore::Place place) {
        if (const std::optional<Touch> touch = first_touch(store_.segment_at(place)))
            earliest_.offer(store_.number_at(place), touch->time, [&] { return touch->normal; });
    }

    std::optional<Touch> first_touch(const Segment& wall) const {
        const Precise along = precise(wall.to) - precise(wall.from);
        const double size = length(along);
        const Precise to_one_end = precise(wall.from) - precise(path_.from);
        const Precise to_other_end = precise(wall.to) - precise(path_.from);

        // Heights over the wall's line, on the side of the start, times the wall's length.
        const double left = twice_area(wall.from, wall.to, path_.from);
        const double side = left < 0 ? -1 : 1;
        const double start = left * side;
        const double end = twice_area(wall.from, wall.to, path_.to) * side;
        const double touching = path_.radius * size;
        if (std::min(start, end) > touching) return std::nullopt;

        // It comes within its radius of that line either beside the wall, or beyond one end; and
        // then it can reach no part of the wall before that end.
        const double time = start <= touching ? 0 : (start - touching) / (start - end);
        const Precise center = motion_ * time;
        const bool is_before = dot(center - to_one_end, along) < -slack() * size;
        const bool is_past = dot(center - to_other_end, along) > slack() * size;
        if (size != 0 && !is_before && !is_past)
            return Touch{time, start == 0 ? Vec2{1, 0} : direction_of(left_of(along) * side)};
        const Approach approach = {is_before ? to_one_end : to_other_end, motion_, path_.radius};
        if (!approach.touches(slack())) return std::nullopt;
        const double at_end = approach.time();
        return Touch{at_end, approach.normal_at(at_end)};
    }

    const Path path_;
    const Precise motion_;
    const double size_;  // At least the path's length and its radius together.
    const WallStore& store_;
    Earliest earliest_;
};

}  // namespace

Result walls_sweep(const Path& path, const Walls& walls, std::span<Impact> impacts) noexcept {
    const Status status = first_error(check_point(path.from), check_point(path.to),
                                      check_size(path.radius), check_walls(walls));
    if (status != Status::ok) return {status};
    return WallSweep(path, *Access::data(walls), impacts).run();
}

}  // namespace hitmask::detail
