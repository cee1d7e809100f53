// The search as engine::search_root sees it, with what can be saved on the first move of a line.
#pragma once

#include <optional>

#include "engine/janggi/search/search.hpp"

namespace daeguk::engine::janggi {

class Root {
 public:
  using Move = daeguk::janggi::Move;

  Root(Search& search, const SearchLimits& limits) : search_(search), limits_(limits) {}

  // See engine::Tree. Each depth starts with a window that has no floor, and a closed one is a rival's first
  // look.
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
