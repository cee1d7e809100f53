// The inverted index from positions to games. A row for each position of each game would make an import slow,
// so one row holds a posting list: all the positions in one bucket of keys, from one segment of games.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "server/library/canonical_position.hpp"

namespace daeguk::library {

using GameId = std::int64_t;

enum class GameOutcome : std::uint8_t { first_won, second_won, drawn, unknown };

// The first time that a game reached a position.
struct Visit {
  PositionKey key;
  std::uint16_t ply;
  MoveCode move;  // Played from there.
};

struct Posting {
  GameId game;
  GameOutcome outcome;
  std::uint16_t ply;
  MoveCode move;

  bool operator==(const Posting&) const = default;
};

inline constexpr std::int64_t bucket_count = 256;
inline constexpr GameId games_a_segment = 256;

constexpr std::int64_t bucket_of(PositionKey key) { return static_cast<std::int64_t>(key % bucket_count); }
constexpr std::int64_t segment_of(GameId game) { return game / games_a_segment; }

// Text to append to the stored lists, by segment and then by bucket.
using PostingLists = std::map<std::int64_t, std::array<std::string, bucket_count>>;

void add_postings(PostingLists& lists, GameId game, GameOutcome outcome, std::span<const Visit> visits);
// Appends those of a list that are for this key.
void find_postings(std::string_view list, std::int64_t segment, PositionKey key, std::vector<Posting>& found);
std::string without_game(std::string_view list, GameId game);

}  // namespace daeguk::library
