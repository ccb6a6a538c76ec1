// Takes a batch of unrelated lines, fans or paths down the tree of walls together. Alone, each
// would wait for its nodes one after another, and mispredict its branches. `game/mmo/`,
// `game/shooter/`
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>

#include "base/compiler.hpp"
#include "base/tuning.hpp"
#include "loops/find_walls.hpp"
#include "loops/shadows.hpp"
#include "loops/wall_tree.hpp"

namespace hitmask::detail {
namespace {

// Pairs of a probe, which is one of the batch's queries, and a bundle.
template <Lanes L>
struct Visits {
    // A list is full from so many visits on.
    static constexpr std::size_t full = 96;

    // Writes some of a node's children from `end` on, and returns the new end.
    std::size_t add(std::size_t end, std::uint32_t first, LaneBits children,
                    std::uint8_t own_probe) {
        std::memset(probe + end, own_probe, bundle_size);
        for (std::uint32_t lane = 0; lane < bundle_size; lane += L::width) {
            const auto chosen = static_cast<LaneBits>(children >> lane & low_bits(L::width));
            end += L::compress(counting_from<L>(first + lane), chosen, bundle + end);
        }
        return end;
    }

    std::size_t count;
    std::uint32_t bundle[full + bundle_size];
    std::uint8_t probe[full + bundle_size];
};

// Lists the children that the nodes from `next` on have met, until a list is full. It replaces
// `inner` and adds to `leaves`, and returns the next node.
template <Lanes L>
HITMASK_NOINLINE HITMASK_FLATTEN std::size_t list_children(const BundleHead* heads,
                                                           const Visits<L>& nodes,
                                                           const std::uint16_t* met,
                                                           std::size_t next, Visits<L>& inner,
                                                           Visits<L>& leaves) {
    std::size_t inner_end = 0;
    std::size_t leaves_end = leaves.count;
    for (const std::size_t count = nodes.count;
         next < count && inner_end < Visits<L>::full && leaves_end < Visits<L>::full; ++next) {
        const BundleHead head = heads[nodes.bundle[next]];
        const LaneBits all = met[next];
        const std::uint8_t probe = nodes.probe[next];
        // Most nodes have children of one kind, and so have their neighbors in the list.
        if ((head.live & ~head.leaves) != 0)
            inner_end = inner.add(inner_end, head.first, all & ~LaneBits{head.leaves}, probe);
        if (head.leaves != 0)
            leaves_end = leaves.add(leaves_end, head.first, all & head.leaves, probe);
    }
    inner.count = inner_end;
    leaves.count = leaves_end;
    return next;
}

// Goes down a level at a time, with flat lists. `Probes` has two members: `children(probe, node)`
// gives those that a probe may meet, and `test_leaves` takes a list of visits.
template <Lanes L, class Probes>
class LevelSearch {
public:
    LevelSearch(const WallTree& tree, Probes& probes) : heads_(tree.heads), probes_(probes) {}

    // It takes up to `word_rows` probes.
    void run(std::size_t count) {
        List roots;
        roots.count = count;
        for (std::size_t probe = 0; probe < word_rows; ++probe) {
            roots.bundle[probe] = 0;
            roots.probe[probe] = static_cast<std::uint8_t>(probe);
        }
        leaves_.count = 0;
        descend(roots);
        test_leaves();
    }

private:
    using List = Visits<L>;
    using Children = std::uint16_t[List::full + bundle_size];

    // NOLINTNEXTLINE(misc-no-recursion): as deep as the tree.
    HITMASK_NOINLINE void descend(const List& nodes) {
        Children met;
        test_nodes(nodes, met);
        List children;
        for (std::size_t next = 0; next < nodes.count;) {
            next = list_children(heads_, nodes, met, next, children, leaves_);
            if (leaves_.count >= List::full) test_leaves();
            descend(children);
        }
    }

    HITMASK_NOINLINE HITMASK_FLATTEN void test_nodes(const List& nodes, Children& met) {
        for (std::size_t i = 0, count = nodes.count; i < count; ++i)
            met[i] = static_cast<std::uint16_t>(probes_.children(nodes.probe[i], nodes.bundle[i]));
    }

    HITMASK_NOINLINE HITMASK_FLATTEN void test_leaves() {
        probes_.test_leaves(leaves_);
        leaves_.count = 0;
    }

    const BundleHead* heads_;
    Probes& probes_;
    List leaves_;
};

// Ends the search of a probe that meets many bundles. It is better off alone, where its first walls
// spare it the rest.
class Patience {
public:
    LaneBits allow(std::size_t probe, LaneBits children) {
        visits_[probe] += static_cast<std::uint32_t>(count_ones(children));
        return has_run_out(probe) ? 0 : children;
    }
    bool has_run_out(std::size_t probe) const {
        return visits_[probe] > tuning::most_batched_bundles;
    }

private:
    std::uint32_t visits_[word_rows] = {};
};

template <Lanes L>
class LineProbes {
public:
    LineProbes(const WallTree& tree, const SightLines& lines) : tree_(tree), lines_(lines) {
        for (std::size_t line = 0; line < lines.count; line += L::width) {
            const Ends<V> box = Ends<V>{L::load(lines.from_x + line), L::load(lines.from_y + line),
                                        L::load(lines.to_x + line), L::load(lines.to_y + line)}
                                    .sorted();
            L::store(boxes_.ax + line, box.ax);
            L::store(boxes_.ay + line, box.ay);
            L::store(boxes_.bx + line, box.bx);
            L::store(boxes_.by + line, box.by);
            L::store(reaches_ + line, max(box.bx - box.ax, box.by - box.ay));
        }
    }

    // Only a long line is worth the costlier side test. One that is blocked already meets none.
    LaneBits children(std::size_t line, std::uint32_t node) const {
        const Ends<V> box = {V(boxes_.ax[line]), V(boxes_.ay[line]), V(boxes_.bx[line]),
                             V(boxes_.by[line])};
        LaneBits near = children_in<L>(tree_, node, box);
        if (count_ones(near) > 4) [[unlikely]]
            near &= lanes_that_pass<L>(tree_.bundles[node],
                                       MeetsPath<V>(in_every_lane<V>(from(line), to(line))));
        return near & static_cast<LaneBits>((hidden_ >> line & 1) - 1);
    }

    void test_leaves(const Visits<L>& leaves) {
        std::uint64_t hidden = hidden_;
        for (std::size_t i = 0, count = leaves.count; i < count; ++i) {
            const std::uint8_t line = leaves.probe[i];
            const Shadows<L> shadows(tree_, leaves.bundle[i], from(line), reaches_[line]);
            hidden |= std::uint64_t{shadows.hide(to(line), climb_of(lines_, line))} << line;
        }
        hidden_ = hidden;
    }

    std::uint64_t hidden() const { return hidden_; }

private:
    using V = typename L::Floats;

    Vec2 from(std::size_t line) const { return {lines_.from_x[line], lines_.from_y[line]}; }
    Vec2 to(std::size_t line) const { return {lines_.to_x[line], lines_.to_y[line]}; }

    const WallTree tree_;
    const SightLines& lines_;
    std::uint64_t hidden_ = 0;
    struct {
        float ax[word_rows], ay[word_rows], bx[word_rows], by[word_rows];
    } boxes_;
    float reaches_[word_rows];
};

// Returns a bit for each line that a wall blocks.
template <Lanes L>
std::uint64_t blocked_lines(const WallTree& tree, const SightLines& lines) {
    LineProbes<L> probes(tree, lines);
    LevelSearch<L, LineProbes<L>>(tree, probes).run(lines.count);
    return probes.hidden();
}

// A small fan has few walls in its box. So the lanes take its lines, and the walls take turns.
template <Lanes L>
class FanProbes : public Patience {
public:
    FanProbes(const WallTree& tree, SmallFan* fans, bool has_z)
        : tree_(tree), fans_(fans), has_z_(has_z) {}

    LaneBits children(std::size_t fan, std::uint32_t node) {
        return allow(fan, children_in<L>(tree_, node, box_of(fans_[fan])));
    }

    void test_leaves(const Visits<L>& leaves) {
        std::uint16_t near[Visits<L>::full + bundle_size];
        for (std::size_t i = 0; i < leaves.count; ++i)
            near[i] = static_cast<std::uint16_t>(
                has_run_out(leaves.probe[i])
                    ? 0
                    : walls_near(fans_[leaves.probe[i]], leaves.bundle[i]));
        Visits<L> walls;  // Pairs of a place in `leaves` and a lane of that leaf.
        for (std::size_t next = 0; next < leaves.count;) {
            std::size_t count = 0;
            for (; next < leaves.count && count < Visits<L>::full; ++next)
                count = walls.add(count, 0, near[next], static_cast<std::uint8_t>(next));
            for (std::size_t i = 0; i < count; ++i) {
                const std::size_t visit = walls.probe[i];
                const std::uint32_t lane = walls.bundle[i];
                cast_shadow(leaves.bundle[visit], lane, fans_[leaves.probe[visit]]);
            }
        }
    }

private:
    using V = typename L::Floats;

    static Ends<V> box_of(const SmallFan& fan) {
        return in_every_lane<V>(fan.box.min, fan.box.max);
    }

    LaneBits walls_near(const SmallFan& fan, std::uint32_t leaf) const {
        const BundleRecord& record = tree_.records[leaf];
        LaneBits near = 0;
        HITMASK_NO_UNROLL
        for (std::uint32_t lane = 0; lane < bundle_size; lane += L::width) {
            auto meets = boxes_meet(box_of(fan), ends_at<L>(tree_.bundles[leaf], lane).sorted());
            if (has_z_)
                meets = meets & (V(fan.heights.z_min) <= L::load(record.top + lane)) &
                        (L::load(record.bottom + lane) <= V(fan.heights.z_max));
            near |= L::bits(meets) << lane;
        }
        return near & tree_.heads[leaf].live;
    }

    void cast_shadow(std::uint32_t leaf, std::uint32_t wall, SmallFan& fan) const {
        const Vec2 from = {fan.from.x, fan.from.y};
        const V eye(fan.from.z);
        const Shadow<L> shadow(in_every_lane<V>(tree_.bundles[leaf], wall), from,
                               reach_of(fan.box.min, fan.box.max));
        const BundleRecord& record = tree_.records[leaf];
        Verdict all = {};
        // With wide vectors, one that is empty costs less than a mispredicted end of the loop.
        const std::uint32_t end = L::width > 4 ? SmallFan::size : fan.count;
        for (std::uint32_t line = 0; line < end; line += L::width) {
            const V x = L::load(fan.x + line) - V(from.x);
            const V y = L::load(fan.y + line) - V(from.y);
            all.add(line,
                    has_z_ ? shadow.judge(x, y, L::load(fan.z + line) - eye,
                                          V(record.bottom[wall]) - eye, V(record.top[wall]) - eye)
                           : shadow.judge(x, y));
        }
        for (std::uint64_t left = all.unsure & low_bits(fan.count); left != 0; left &= left - 1)
            [[unlikely]] {
            const std::uint32_t line = lowest_one(left);
            const Climb climb = {fan.from.z, fan.z[line]};
            all.hidden |=
                LaneBits{any_blocks(tree_, leaf, LaneBits{1} << wall, from,
                                    {fan.x[line], fan.y[line]}, has_z_ ? &climb : nullptr)}
                << line;
        }
        fan.hidden |= all.hidden;
    }

    const WallTree tree_;
    SmallFan* const fans_;
    const bool has_z_;
};

// Sets a bit of each fan's `hidden` for each line that a wall blocks. Returns a bit for each fan
// that it gave up on.
template <Lanes L>
std::uint64_t shade_fans(const WallTree& tree, SmallFan* fans, std::size_t count, bool has_z) {
    FanProbes<L> probes(tree, fans, has_z);
    LevelSearch<L, FanProbes<L>>(tree, probes).run(count);
    std::uint64_t given_up = 0;
    for (std::size_t fan = 0; fan < count; ++fan)
        given_up |= std::uint64_t{probes.has_run_out(fan)} << fan;
    return given_up;
}

// Paths only list their walls here. Exact arithmetic then takes those from near to far.
template <Lanes L>
class PathProbes : public Patience {
public:
    PathProbes(const WallTree& tree, const WallPath* paths, std::size_t count, PathWalls* found)
        : tree_(tree), found_(found), has_z_(paths->has_z) {
        HITMASK_NO_UNROLL
        for (std::size_t path = 0; path < count; ++path) {
            paths_[path] = Slabs(paths[path]);
            found[path].count = 0;
        }
    }

    LaneBits children(std::size_t path, std::uint32_t node) {
        LaneBits met = 0;
        HITMASK_NO_UNROLL
        for (std::uint32_t lane = 0; lane < bundle_size; lane += L::width)
            met |= test_at(path, node, lane).entered() << lane;
        met = allow(path, met & tree_.heads[node].live);
        if (has_run_out(path)) [[unlikely]]
            found_[path].count = UINT32_MAX;
        return met;
    }

    void test_leaves(const Visits<L>& leaves) {
        for (std::size_t i = 0, end = leaves.count; i < end; ++i) {
            const std::uint32_t leaf = leaves.bundle[i];
            const BundleRecord& record = tree_.records[leaf];
            PathWalls& found = found_[leaves.probe[i]];
            std::size_t count = found.count;
            if (count > PathWalls::most) continue;
            HITMASK_NO_UNROLL
            for (std::uint32_t lane = 0; lane < bundle_size; lane += L::width) {
                const SlabTest<L> test = test_at(leaves.probe[i], leaf, lane);
                const LaneBits near =
                    test.walls(record, lane, has_z_) & LaneBits{tree_.heads[leaf].live} >> lane;
                L::compress(L::as_words(abs(test.entry())), near, found.entries + count);
                count += L::compress(L::load(record.numbers + lane), near, found.numbers + count);
            }
            found.count = static_cast<std::uint32_t>(count);
        }
    }

private:
    SlabTest<L> test_at(std::size_t path, std::uint32_t bundle, std::uint32_t lane) const {
        return {paths_[path], ends_at<L>(tree_.bundles[bundle], lane), 1};
    }

    const WallTree tree_;
    PathWalls* const found_;
    const bool has_z_;
    Slabs paths_[paths_at_a_time];
};

// Lists the walls that `find_walls` would find for each path. All paths have a z, or none. One that
// it gives up on gets a count above `PathWalls::most`.
template <Lanes L>
void list_walls(const WallTree& tree, const WallPath* paths, std::size_t count, PathWalls* found) {
    PathProbes<L> probes(tree, paths, count, found);
    LevelSearch<L, PathProbes<L>>(tree, probes).run(count);
}

}  // namespace
}  // namespace hitmask::detail
