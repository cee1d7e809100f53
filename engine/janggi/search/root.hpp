// Janggi's root node for engine::search_root, with aspiration windows and late move reductions.
#pragma once

#include <optional>

#include "engine/janggi/search/search.hpp"

namespace daeguk::engine::janggi {

class Root {
 public:
  using Move = daeguk::janggi::Move;

  Root(Search& search, const SearchLimits& limits) : search_(search), limits_(limits) {}

  // See engine::RootSearch. Each iteration starts with a window that has no lower bound; every later move
  // gets a null window first.
  Score search_move(Move move, int depth, Score alpha, Score beta);

 private:
  Score null_window_search(Move move, int depth, Score alpha);
  Score aspiration_search(Move move, int depth, Score alpha, Score beta, Score expected);

  Search& search_;
  const SearchLimits& limits_;
  std::optional<Score> last_exact_;
  int move_count_ = 0;
};

}  // namespace daeguk::engine::janggi
