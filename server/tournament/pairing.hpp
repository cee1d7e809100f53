// Who plays whom in the next round, and on which side. No two players ever meet twice.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "server/tournament/tournament.hpp"

namespace daeguk::tournament {

struct Pairing {
  std::vector<BySide<PlayerId>> boards;
  std::vector<PlayerId> byes;
};

// Each gives none if no pairing is left.
std::optional<Pairing> pair_swiss(const Tournament& tournament);
std::optional<Pairing> pair_round_robin(const Tournament& tournament);

// What the earlier rounds ask of the next. Players are known by their indexes among the entrants.
class PairingHistory {
 public:
  explicit PairingHistory(const Tournament& tournament);

  bool have_met(std::size_t a, std::size_t b) const { return met_[a * sides_.size() + b]; }
  bool had_bye(std::size_t player) const { return had_bye_[player]; }

  // From 0, when both get the side that they are due. It reaches `forbidden_sides` if either would have had
  // one side three times running, or three times more than the other.
  int cost_of_sides(std::size_t first, std::size_t second) const;
  static constexpr int forbidden_sides = 8;

 private:
  // Above 0 for the first side, and below for the second.
  struct Sides {
    int balance = 0;
    int streak = 0;

    Sides after(int sign) const { return {balance + sign, streak * sign > 0 ? streak + sign : sign}; }
    int cost_of(int sign) const;
  };

  std::vector<Sides> sides_;
  std::vector<bool> met_;
  std::vector<bool> had_bye_;
};

}  // namespace daeguk::tournament
