// The numbers that trade one cost for another. Each is followed by the benchmark case in which it
// shows; time that with `./dev bench --benchmark_filter=CASE` before and after a change.
//
// None changes which rows are hit. Those of the index and of many casts can change the order of the
// hits, and so the golden hashes of that order.
#pragma once

#include <cstddef>
#include <cstdint>

namespace hitmask::detail::tuning {

// The scan.

// Skipping is for tables of up to so many rows. It gives up once it has met more than one near
// vector for each so many rows. `ecs/sector/1024/`
inline constexpr std::size_t short_table_rows = 1024;
inline constexpr std::size_t rows_per_near_vector = 32;

// Culling is for chunks of more than so many rows. `ecs/sector/128/10%`
inline constexpr std::size_t most_rows_unculled = 128;

// Arrays are tested so fast that they are culled only if their rows, times the shape's share of
// rows that culling may leave, come to more than this. `scan/rect/1024/`
inline constexpr std::uint64_t least_culled_work = 4096;

// In vector operations, like a shape's `cost`: testing a vector of rows against the bounds, and
// gathering one row that was inside. `scan/sector/16384/`, across its hit rates
inline constexpr unsigned bounds_cost = 10;
#ifdef __wasm__
inline constexpr unsigned gather_cost = 54;
#else
inline constexpr unsigned gather_cost = 29;
#endif

// Culling allows a chunk so many rows above its share, so that a few near rows at its start do not
// end it. `scan/rect/16384/1%`
inline constexpr int cull_grace_rows = 8;

// Once a chunk has more than so many rows in its square, a shape that is so many times as long as
// it is wide is culled by its slab instead. `beam/`
inline constexpr std::size_t rows_near_for_slab = 32;
inline constexpr float beam_aspect = 6;

// With more hits in each word than this, a filter tests vectors and not single hits.
// `ecs/circle/1024/10%/collect_32_layers`
inline constexpr std::size_t hits_to_filter_a_word = 16;

// With more hits in each word than this, they are listed by vectors and not one by one. Packing a
// vector is slow under V8. `scan/sector/16384/10%/collect`
#ifdef __wasm__
inline constexpr std::size_t sparse_word_hits = 24;
#else
inline constexpr std::size_t sparse_word_hits = 3;
#endif

// How far ahead a loop prefetches what it streams. `sweep/scan/`, `tick/uniform/20000/`
inline constexpr std::size_t prefetch_bytes = 768;

// Work that makes several passes takes so many rows at a time, which then stay in the L1 cache.
// `rebuild/uniform/1000000/`, `tick/uniform/100000/100/`, `sweep/scan/`
inline constexpr std::size_t rows_in_cache = 512;

// Building an index.

// The records in a cell, where they are spread evenly. `tick/uniform/`
inline constexpr std::size_t records_per_cell = 4;

// A cell's height over its width. A strip costs a look-up and half a block of waste, and a column
// costs only its entry. `cast/uniform/`
inline constexpr double height_per_width = 4;

// A cell with more records than this is crowded, and gets a grid of its own. `tick/clustered/`
inline constexpr std::uint32_t crowd = 128;

// The root gets finer cells if at least the first percentage of a sample is crowded, and few cells
// if the second is crowded even then. `rebuild/clustered/`
inline constexpr std::size_t percent_crowded_for_fine = 25;
inline constexpr std::size_t percent_crowded_for_coarse = 75;

// So many rows are worth handing to another thread. `tick2/`
inline constexpr std::size_t piece_rows = 8192;

// Up to so many rows, the cache misses of sorting in one round cost less than a second round. The
// first of two rounds makes buckets of about so many rows, and at most so many buckets.
// `rebuild/uniform/1000000/`
inline constexpr std::size_t most_rows_in_one_round = 400'000;
inline constexpr std::size_t bucket_rows = 4096;
inline constexpr std::size_t max_buckets = 4096;

// A sort finds each row's slot so many rows before it moves it. `rebuild/uniform/100000/`
inline constexpr std::size_t sort_lookahead = 32;

// Searching an index.

// A shape that covers more strips of a grid, or more records in one strip, is searched as a large
// one. `cast/clustered/`
inline constexpr std::uint32_t few_strips = 8;
inline constexpr std::uint32_t few_records = 256;

// For a large shape: a gap of up to so many records between two runs is tested and not skipped; a
// strip of up to so many columns is tested whole; and a run of at least so many records is scanned
// and not listed. `cast/cover/`, `cast/ring/`
inline constexpr std::uint32_t small_gap = 16;
inline constexpr std::uint32_t few_columns = 8;
inline constexpr std::uint32_t long_run = 128;

// A beam's slab is followed if it is narrower than this share of the beam's box. `tick/beam/`
inline constexpr double thin_slab = 0.75;

// With a filter, `nearest` goes outward through so many blocks, and one more for each so many
// records, before it searches one large circle instead. `large/nearest_of_none/`
inline constexpr std::size_t outward_blocks = 32;
inline constexpr std::size_t records_per_outward_block = 256;

// A horizon may cast one ray for each so many records, so that among countless short walls it costs
// a fraction of what it could save. With under so many rays it is of no use. Up to so many records
// at its edge are tested, and not halved again. `hidden/`
inline constexpr std::size_t records_per_ray = 32;
inline constexpr std::size_t least_rays = 32;
inline constexpr std::uint32_t few_to_see = 32;

// Queries that keep their first hits in order: shots, and casts with `most`.

// A query with more hits than this goes through a heap, alone. `shots/crowd/`
inline constexpr std::size_t most_ranked = 128;
// Such a cast is then searched as `nearest` would, if it wants no more than this. `pile/casts`
inline constexpr std::size_t most_sought_outward = 64;

// The first round searches a distance for each of `most + 1` hits: a shot goes so many times the
// spacing of rows, and a cast's circle holds so many rows. Each later round goes so many times as
// far, and after so many the last goes all the way. `shots/rays/`, `game/horde/20000/missiles/`
inline constexpr float first_spacings = 2;
inline constexpr float first_spacings_with_z = 6;  // It passes over or under most. `volume/ray/`
inline constexpr float first_rows = 1.25F;
inline constexpr float round_growth = 2;
inline constexpr unsigned most_rounds = 16;

// With so many lines of sight for each query, fans are faster than separate lines. `fog/`
inline constexpr std::size_t lines_for_a_fan = 12;

// A cast with up to so many hits has its lines of sight tested together with those of others.
// `game/shooter/3000/explosions/`
inline constexpr std::size_t most_pooled_lines = 32;

// A shot goes down the tree of walls alone if it is longer than so many leaves, or if it turns out
// to meet more bundles than this, and so does a fan. `game/shooter/`
inline constexpr double most_batched_leaves = 7;
inline constexpr std::uint32_t most_batched_bundles = 24;

// So many shots scan a table, and more index it. `shots/few/`
inline constexpr std::size_t most_scanning_shots = 16;

// Many casts. The cost model that chooses among their strategies is `Costs`, in `casts/plan.cpp`.

// With more records than this, casts are ordered by where they stand, into regions of about so many
// casts or more. `tick/uniform/1000000/`
inline constexpr std::size_t most_records_unordered = 24'000;
inline constexpr std::size_t casts_per_region = 256;

// So many casts at a time are sorted by their kind of shape. `tick/uniform/20000/`
inline constexpr std::size_t casts_in_cache = 1024;

// So many casts on an index, or so many scanned rows, are worth handing to another thread. `tick2/`
inline constexpr std::size_t piece_casts = 512;
inline constexpr std::size_t piece_scanned_rows = 100'000;

// So are the pairs of so many discs. `pairs2/`
inline constexpr std::size_t piece_discs = 2048;

// Sorting a row again costs as much as testing it for so many casts. So where a tree serves one
// tick, a cell gets a child only if its share of the casts is more. `tick/clustered/100000/100/`
inline constexpr std::size_t casts_for_a_child = 8;

// The cells of the culling grid along a typical cast's box. Finer cells would keep fewer rows, and
// cost more to mark. `tick/uniform/100000/100/`
inline constexpr double cells_per_box = 5;

// The rows that culling keeps for a cast of ordinary size. It decides whether to try culling, which
// has a cost of its own. `tick/uniform/100000/1000/`
inline constexpr double rows_per_cast = 60;

}  // namespace hitmask::detail::tuning
