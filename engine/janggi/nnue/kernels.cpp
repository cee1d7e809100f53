#include "engine/janggi/nnue/kernels.hpp"

#include <algorithm>
#include <cstddef>
#include <limits>

#ifdef __x86_64__
#include <immintrin.h>
#endif

namespace daeguk::engine::janggi {
namespace {

using Row = Network::Row;

static_assert(Network::row_scale * Network::max_output_weight <= std::numeric_limits<std::int16_t>::max());
static_assert((32 + 2 + 1) * Network::max_row_weight <= std::numeric_limits<std::int16_t>::max());
static_assert(std::int64_t{Network::width} * Network::row_scale * Network::row_scale *
                  Network::max_output_weight <=
              std::numeric_limits<std::int32_t>::max());

void update_portable(Row& after, const Row& before, const Row& added, const Row& removed,
                     const Row& captured) {
  Row sums;  // Apart from `after`, so that the compiler need not fear an overlap.
  for (std::size_t i = 0; i < sums.size(); ++i)
    sums[i] = static_cast<std::int16_t>(before[i] + added[i] - removed[i] - captured[i]);
  after = sums;
}

std::int32_t propagate_portable(const Row& sums, const Row& weights) {
  std::int32_t total = 0;
  for (std::size_t i = 0; i < sums.size(); ++i) {
    const std::int16_t clipped = std::clamp<std::int16_t>(sums[i], 0, Network::row_scale);
    total += static_cast<std::int16_t>(clipped * weights[i]) * clipped;
  }
  return total;
}

[[gnu::flatten]] Score weigh_attacks_portable(const Position& position,
                                              const Network::AttackWeights& weights) {
  Score total = 0;
  AttackInputs::for_each(position, [&](int input) { total += weights[input]; });
  return total;
}

#ifdef __x86_64__

constexpr std::size_t lanes = sizeof(__m256i) / sizeof(std::int16_t);
static_assert(Network::width % lanes == 0);

[[gnu::target("avx2")]] __m256i load(const Row& row, std::size_t at) {
  return _mm256_load_si256(reinterpret_cast<const __m256i*>(&row[at]));
}

[[gnu::target("avx2")]] void update_avx2(Row& after, const Row& before, const Row& added, const Row& removed,
                                         const Row& captured) {
  for (std::size_t at = 0; at < after.size(); at += lanes) {
    const __m256i gained = _mm256_add_epi16(load(before, at), load(added, at));
    const __m256i lost = _mm256_add_epi16(load(removed, at), load(captured, at));
    _mm256_store_si256(reinterpret_cast<__m256i*>(&after[at]), _mm256_sub_epi16(gained, lost));
  }
}

[[gnu::target("avx2")]] __m256i propagate_lanes(__m256i sums, __m256i weights) {
  const __m256i clipped =
      _mm256_min_epi16(_mm256_max_epi16(sums, _mm256_setzero_si256()), _mm256_set1_epi16(Network::row_scale));
  return _mm256_madd_epi16(_mm256_mullo_epi16(clipped, weights), clipped);
}

[[gnu::target("avx2")]] std::int32_t propagate_avx2(const Row& sums, const Row& weights) {
  __m256i eight = _mm256_setzero_si256();
  for (std::size_t at = 0; at < sums.size(); at += lanes)
    eight = _mm256_add_epi32(eight, propagate_lanes(load(sums, at), load(weights, at)));
  const __m128i four = _mm_add_epi32(_mm256_castsi256_si128(eight), _mm256_extracti128_si256(eight, 1));
  const __m128i two = _mm_add_epi32(four, _mm_unpackhi_epi64(four, four));
  return _mm_cvtsi128_si32(two) + _mm_extract_epi32(two, 1);
}

// The same code, compiled with instructions that count and find bits.
[[gnu::target("avx2,bmi,lzcnt,popcnt"), gnu::flatten]] Score weigh_attacks_avx2(
    const Position& position, const Network::AttackWeights& weights) {
  return weigh_attacks_portable(position, weights);
}

#endif

}  // namespace

const Kernels& portable_kernels() {
  static constexpr Kernels portable{update_portable, propagate_portable, weigh_attacks_portable};
  return portable;
}

const Kernels* avx2_kernels() {
#ifdef __x86_64__
  static constexpr Kernels avx2{update_avx2, propagate_avx2, weigh_attacks_avx2};
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2")) return &avx2;
#endif
  return nullptr;
}

const Kernels& fastest_kernels() {
  const Kernels* avx2 = avx2_kernels();
  return avx2 != nullptr ? *avx2 : portable_kernels();
}

}  // namespace daeguk::engine::janggi
