// The search as engine::search_root sees it, with what can be saved on the first move of a line.
#pragma once

#include <optional>

#include "engine/janggi/search/search.hpp"

namespace daeguk::engine::janggi {

class Root {
 public:
  using Move = daeguk::janggi::Move;

  Root(Search& search, const Budget& budget) : search_(search), budget_(budget) {}

  // See engine::Tree. Each depth starts with a window that has no floor, and a closed one is a rival's first
  // look.
  Score score_move(Move move, int depth, Score alpha, Score beta);

 private:
  Score score_rival(Move move, int depth, Score bar);
  Score close_in(Move move, int depth, Score alpha, Score beta, Score expected);

  Search& search_;
  const Budget& budget_;
  std::optional<Score> last_exact_;
  int rivals_ = 0;
};

}  // namespace daeguk::engine::janggi
