#include "casts/list_maker.hpp"

#include <algorithm>

#include "base/compiler.hpp"
#include "index/search.hpp"
#include "query/filter.hpp"

namespace hitmask::detail {

void ListMaker::begin(std::size_t cast) {
    cast_ = cast;
    passed_ = 0;
    most_ = casts_.most(cast);
    casts_.filters().look_from(cast, casts_.origin(cast), filter_);
    room_ = writer_.room();
    room_ = room_.first(std::min(most_, room_.size()));
    if (casts_.has_most()) {
        nearest_.emplace(room_, ByDistance{casts_.origin(cast), data_of(columns_.x),
                                           data_of(columns_.y), row_count(columns_), rows_});
    }
}

void ListMaker::offer(HitSpan places) {
    for (std::size_t first = 0; first < places.size(); first += word_rows) {
        HitSpan passed = places.subspan(first, std::min(word_rows, places.size() - first));
        std::uint32_t copy[word_rows];
        if (drops_rows(filter_)) {
            std::uint32_t* end = nullptr;
            if (nearest_ && passed_ >= most_) {  // Only a nearer hit is worth a line of sight now.
                end = std::ranges::copy_if(passed, copy, [&](std::uint32_t place) {
                          return nearest_->would_keep(place);
                      }).out;
            } else {
                end = std::ranges::copy(passed, copy).out;
            }
            passed = {copy, filter_list(filter_, columns_, {copy, end}, rows_)};
        }
        if (nearest_) {
            nearest_->offer(passed);
        } else if (passed_ + passed.size() <= room_.size()) {
            std::ranges::transform(passed, room_.data() + passed_,
                                   [rows = rows_](std::uint32_t place) {
                                       return rows != nullptr ? rows[place] : place;
                                   });
        }
        passed_ += passed.size();
    }
}

void ListMaker::end() {
    if (nearest_) static_cast<void>(nearest_->result());
    const std::size_t count = std::min(passed_, most_);
    lists_[cast_] = List::at(writer_, 0, count);
    writer_.add(count);
}

HITMASK_NOINLINE void ListMaker::search(std::size_t cast, const Tree& tree,
                                        const Horizon* horizon) {
    if (writer_.has_too_many()) return;
    const Shape shape = casts_.shape(cast);
    if (shape.status() != Status::ok) {
        lists_[cast] = List::refused(shape.status());
        return;
    }
    const Filter filter = casts_.filters().own_of(cast);
    begin(cast);
    search_widely({active_kernels(), tree, columns_, Access::data(shape), filter, /*by_slot=*/true},
                  Sink([&](HitSpan slots) { offer(slots); }), horizon);
    end();
}

}  // namespace hitmask::detail
