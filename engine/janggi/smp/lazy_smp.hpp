// A search as an analyst wants it: several lines, a report at each depth, and several threads. The threads
// share nothing but the table ("lazy SMP"): the others fill it, and the first one's result counts.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <stop_token>
#include <vector>

#include "engine/janggi/search/search.hpp"

namespace daeguk::engine::janggi {

// What is kept from one search to the next.
class Memory {
 public:
  explicit Memory(std::size_t table_bytes) : table_(Transpositions<Move>::within(table_bytes)) {}

  Transpositions<Move>& table() { return table_; }
  // The first thread's. The others start afresh, which also helps them to differ.
  Experience& experience() { return *experience_; }
  void clear() {
    table_.clear();
    experience_ = std::make_unique<Experience>(Ideas{});
  }

 private:
  Transpositions<Move> table_;
  std::unique_ptr<Experience> experience_ = std::make_unique<Experience>(Ideas{});
};

struct Assignment {
  Game game;
  Endings endings;
  std::vector<Move> moves;  // To choose among: legal, distinct, and at least one.
  Strength strength;        // Its nodes are those of all threads together.
  std::uint64_t seed = 0;
  std::size_t lines = 1;
  int threads = 1;
};

struct Variation {
  int depth;
  Score score;
  std::vector<Move> moves;
};

struct Progress {
  std::vector<Variation> lines;  // Best first, each with a first move of its own.
  std::uint64_t nodes;
};

// Calls `report` on the caller's thread after each depth, even one that is cut short. Returns the best line,
// which is a bare move if there was no time to score any.
std::vector<Move> search_in_parallel(const Assignment& assignment, Memory& memory,
                                     const std::stop_token& stop,
                                     const std::function<void(const Progress&)>& report);

}  // namespace daeguk::engine::janggi
