#include "casts/agreement.hpp"
#include "casts/to_entities.hpp"
#include "tick/method.hpp"

#include <hitmask/casts.hpp>
#include <hitmask/index.hpp>
#include <hitmask/query.hpp>

#include <algorithm>

namespace hitmask::bench {
namespace {

std::size_t checked_count(const Result& result) {
    if (!result.ok()) require_ok(result.status);
    return result.count;
}

Column<float> coordinates(std::span<const Cast> casts, Vec2 Cast::* vector, float Vec2::* axis) {
    return strided(&(casts.front().*vector.*axis), casts.size(), sizeof(Cast));
}

class Scanned : public TickMethod {
public:
    explicit Scanned(const TickWorld& world)
        : entities_(to_entities(world.columns())), skills_(world.skills()) {}

    std::span<const Cast> begin(std::span<const Cast> casts,
                                const ParallelFor& /*threads*/) override {
        return casts;
    }

    std::size_t hit(const Cast& cast, std::span<std::uint32_t> rows) const override {
        return checked_count(collect(shape_of(cast), entities_, rows));
    }

protected:
    [[nodiscard]] const Entities& entities() const { return entities_; }
    [[nodiscard]] std::span<const Shape> skills() const { return skills_; }
    [[nodiscard]] Shape shape_of(const Cast& cast) const {
        return placed(skills_[cast.skill], cast.origin, cast.facing);
    }

private:
    Entities entities_;
    std::span<const Shape> skills_;
};

class Indexed : public Scanned {
public:
    using Scanned::Scanned;

    std::span<const Cast> begin(std::span<const Cast> casts, const ParallelFor& threads) override {
        require_ok(index_.rebuild_parallel(entities(), threads));
        return casts;
    }

    std::size_t hit(const Cast& cast, std::span<std::uint32_t> rows) const override {
        return checked_count(collect(shape_of(cast), index_, rows));
    }

protected:
    [[nodiscard]] const Index& index() const { return index_; }

private:
    Index index_;
};

class Ordered final : public Indexed {
public:
    using Indexed::Indexed;

    std::span<const Cast> begin(std::span<const Cast> casts, const ParallelFor& threads) override {
        Indexed::begin(casts, threads);
        order_.resize(casts.size());
        arranged_.resize(casts.size());
        require_ok(cast_order(index(), coordinates(casts, &Cast::origin, &Vec2::x),
                              coordinates(casts, &Cast::origin, &Vec2::y), order_)
                       .status);
        for (std::size_t i = 0; i < casts.size(); ++i) arranged_[i] = casts[order_[i]];
        return arranged_;
    }

private:
    std::vector<std::uint32_t> order_;
    std::vector<Cast> arranged_;
};

class AllAtOnce final : public Scanned {
public:
    using Scanned::Scanned;

    std::span<const Cast> begin(std::span<const Cast> casts, const ParallelFor& threads) override {
        first_ = casts.data();
        const Casts table = {.skills = skills(),
                             .skill = column(casts, &Cast::skill),
                             .x = coordinates(casts, &Cast::origin, &Vec2::x),
                             .y = coordinates(casts, &Cast::origin, &Vec2::y),
                             .facing_x = coordinates(casts, &Cast::facing, &Vec2::x),
                             .facing_y = coordinates(casts, &Cast::facing, &Vec2::y)};
        require_ok(collect_all(table, entities(), lists_, {}, threads).status);
        return {};
    }

    std::size_t hit(const Cast& cast, std::span<std::uint32_t> rows) const override {
        const std::span<const std::uint32_t> list =
            lists_[static_cast<std::size_t>(&cast - first_)];
        std::ranges::copy(list, rows.begin());
        return list.size();
    }

private:
    const Cast* first_ = nullptr;
    HitLists lists_;
};

template <class Method>
std::vector<Variant> only_variant(const TickWorld& world) {
    return {{"", [&world] { return std::make_unique<Method>(world); }}};
}

}  // namespace

std::vector<Variant> all_variants(const TickWorld& world) { return only_variant<AllAtOnce>(world); }
std::vector<Variant> index_variants(const TickWorld& world) { return only_variant<Indexed>(world); }
std::vector<Variant> ordered_variants(const TickWorld& world) {
    return only_variant<Ordered>(world);
}
std::vector<Variant> scan_variants(const TickWorld& world) { return only_variant<Scanned>(world); }

}  // namespace hitmask::bench
