#include "casts/list_maker.hpp"

#include <algorithm>

#include "loops/neighbors.hpp"
#include "query/filter.hpp"

namespace hitmask::detail {

void ListMaker::begin(std::size_t cast) {
    cast_ = cast;
    passed_ = 0;
    most_ = casts_.most(cast);
    origin_ = filter_.sight.from = casts_.origin(cast);
    room_ = writer_.room();
    room_ = room_.first(std::min(most_, room_.size()));
    many_.reset();
}

void ListMaker::offer(HitSpan places) {
    if (room_.empty() && passed_ >= most_) return;  // Nothing is stored, and the count is known.
    for (std::size_t first = 0; first < places.size(); first += word_rows) {
        HitSpan passed = places.subspan(first, std::min(word_rows, places.size() - first));
        std::uint32_t copy[word_rows];
        if (drops_rows(filter_)) {
            std::ranges::copy(passed, copy);
            passed = {copy, filter_list(filter_, columns_, {copy, passed.size()}, rows_)};
        }
        if (casts_.has_most()) {
            keep_nearest(passed);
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
    if (many_) {
        static_cast<void>(many_->result());
    } else if (casts_.has_most() && passed_ != 0) {
        rank_few();
    }
    const std::size_t count = std::min(passed_, most_);
    lists_[cast_] = List::at(writer_, 0, count);
    writer_.add(count);
}

void ListMaker::keep_nearest(HitSpan places) {
    if (passed_ + places.size() <= batch_size) {
        std::ranges::copy(places, few_ + passed_);
        return;
    }
    if (!many_) {
        many_.emplace(room_, ByDistance{origin_, data_of(columns_.x), data_of(columns_.y),
                                        row_count(columns_), rows_});
        many_->offer({few_, passed_});
    }
    many_->offer(places);
}

void ListMaker::rank_few() {
    const HitSpan places(few_, passed_);
    Neighbors neighbors;
    neighbors.from = origin_;
    neighbors.count = places.size();
    gather(data_of(columns_.x), places, neighbors.x);
    gather(data_of(columns_.y), places, neighbors.y);
    for (std::size_t i = 0; i < places.size(); ++i)
        neighbors.rows[i] = rows_ != nullptr ? rows_[places[i]] : places[i];
    WordEach sorted;
    kernels_.sort_by_distance(neighbors, sorted);
    std::copy_n(sorted, std::min(places.size(), room_.size()), room_.begin());
}

}  // namespace hitmask::detail
