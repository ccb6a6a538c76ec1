#include "casts/list_maker.hpp"

#include <algorithm>

#include "query/filter.hpp"

namespace hitmask::detail {

void ListMaker::begin(std::size_t cast) {
    cast_ = cast;
    passed_ = 0;
    most_ = casts_.most(cast);
    const Vec2 origin = casts_.origin(cast);
    filter_.sight.from = origin;
    const std::span<std::uint32_t> room = writer_.room();
    if (casts_.has_most()) {
        nearest_.emplace(room.first(std::min(most_, room.size())),
                         ByDistance{origin, data_of(columns_.x), data_of(columns_.y),
                                    row_count(columns_), rows_});
    } else {
        all_ = Collector(room);
    }
}

void ListMaker::offer(HitSpan places) {
    for (std::size_t first = 0; first < places.size(); first += word_rows) {
        std::uint32_t copy[word_rows];
        const std::size_t count = std::min(word_rows, places.size() - first);
        std::copy_n(&places[first], count, copy);
        const std::span passed(copy, filter_list(filter_, columns_, {copy, count}, rows_));
        passed_ += passed.size();
        if (nearest_) {
            nearest_->offer(passed);
            continue;
        }
        if (rows_ != nullptr) {
            for (std::uint32_t& place : passed) place = rows_[place];
        }
        all_.offer(passed);
    }
}

void ListMaker::end() {
    if (nearest_) static_cast<void>(nearest_->result());
    const std::size_t count = std::min(passed_, most_);
    lists_[cast_] = List::at(writer_, 0, count);
    writer_.add(count);
}

}  // namespace hitmask::detail
