// Turns the names in a request into a game, a rule set and a level, filling in this server's defaults.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "engine/levels.hpp"
#include "protocol/requests.hpp"
#include "server/core/refusal.hpp"
#include "server/match/journal.hpp"

namespace daeguk::protocol {

struct Defaults {
  std::map<std::string, std::string, std::less<>> rules;  // By game, where it is not the game's own default.
  match::TimeControl clock{
      .main = std::chrono::minutes(10), .byoyomi = std::chrono::seconds(30), .periods = 3};

  std::string_view rules_of(const rules::GameType& game) const;
};

Expected<const rules::GameType*> resolve_game(std::string_view name);
Expected<std::string> resolve_rules(const rules::GameType& game, std::string_view name);
Expected<const engine::Level*> resolve_level(const rules::GameType& game, std::string_view name);

// Terms with the game, the rules and the position set.
Expected<match::Terms> resolve_board(const Board& board, const Defaults& defaults);
Expected<match::Terms> resolve_terms(const Create& create, const Defaults& defaults, Utc now);
Expected<tournament::Terms> resolve_tournament(const CreateTournament& create, match::PlayerId organiser,
                                               const Defaults& defaults, Utc now);
// The creator's side. `random` decides it if they leave it to chance.
Expected<Side> resolve_side(const Create& create, const rules::GameType& game, std::uint64_t random);

}  // namespace daeguk::protocol
