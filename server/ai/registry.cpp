// Each game's opponents.
#include <array>

#include "server/ai/searcher.hpp"

namespace daeguk::ai {

const Roster& roster(const rules::GameType&) {
  using namespace std::chrono_literals;
  static constexpr std::array<Level, 8> levels{{
      {"beginner", "입문", true, false, 600ms},
      {"novice", "초급", true, false, 500ms},
      {"intermediate", "중급", true, false, 400ms},
      {"advanced", "상급", true, false, 250ms},
      {"master", "최상급", true, true, 0ms},
      {"easy", "쉬움", false, false, 0ms},
      {"normal", "보통", false, false, 0ms},
      {"hard", "어려움", false, false, 0ms},
  }};
  static constexpr Roster janggi{levels, &levels[2], &levels[4], 1500ms};
  return janggi;
}

}  // namespace daeguk::ai
