#include "protocol/resolve_terms.hpp"

#include <algorithm>

#include "server/identity/nickname.hpp"

namespace daeguk::protocol {
namespace {

std::optional<Refusal> refuse_handicap(const match::Terms& terms,
                                       const std::optional<std::string>& handicap) {
  const auto known = terms.game->handicaps;
  if (!handicap) return std::nullopt;
  if (terms.position)
    return Refusal{Code::bad_request, "a match starts from a position or with a handicap; give only one"};
  if (known.empty()) return Refusal{Code::bad_request, std::string(terms.game->name) + " has no handicap"};
  if (std::ranges::find(known, *handicap) == known.end())
    return not_one_of("handicap", *handicap, listed(known));
  return std::nullopt;
}

Expected<std::string> tournament_name(std::string_view text) {
  constexpr std::ptrdiff_t most_characters = 60;
  const auto name = identity::parse_any_nickname(text);
  const auto begins_character = [](char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U; };
  if (name && std::ranges::count_if(name->shown, begins_character) <= most_characters) return name->shown;
  return Refusal{Code::bad_request, R"("name" has 1 to )" + std::to_string(most_characters) +
                                        " characters, none of them invisible"};
}

}  // namespace

std::string_view Defaults::rules_of(const rules::GameType& game) const {
  const auto chosen = rules.find(game.name);
  return chosen != rules.end() ? chosen->second : game.rule_sets.front();
}

Expected<const rules::GameType*> resolve_game(std::string_view name) {
  if (const auto* game = rules::find_game(name)) return game;
  return not_one_of("game", name, listed(rules::games(), &rules::GameType::name));
}

Expected<std::string> resolve_rules(const rules::GameType& game, std::string_view name) {
  if (std::ranges::find(game.rule_sets, name) != game.rule_sets.end()) return std::string(name);
  return not_one_of("rules", name, listed(game.rule_sets));
}

Expected<const engine::Level*> resolve_level(const rules::GameType& game, std::string_view name) {
  const engine::Levels& levels = engine::levels_of(game);
  if (const auto* level = levels.find(name)) return level;
  return not_one_of("level", name, levels.names());
}

Expected<match::Terms> resolve_board(const Board& board, const Defaults& defaults) {
  const auto game = resolve_game(board.game);
  if (!game) return game.error();
  const auto rules = resolve_rules(**game, board.rules ? *board.rules : defaults.rules_of(**game));
  if (!rules) return rules.error();
  return match::Terms{.game = *game, .rules = *rules, .position = board.position};
}

Expected<match::Terms> resolve_terms(const Create& create, const Defaults& defaults, Utc now) {
  auto terms = resolve_board(create.board, defaults);
  if (!terms) return terms;
  if (create.to && (create.opponent != match::Opponent::person || create.is_public))
    return Refusal{Code::bad_request, R"("to" goes only with "opponent":"friend", and not with "public")"};
  terms->opponent = create.opponent;
  terms->casual = create.casual;
  terms->exclusive = create.exclusive && create.opponent == match::Opponent::person;
  terms->created_at = now;
  terms->is_public = create.is_public;
  if (auto refusal = refuse_handicap(*terms, create.handicap)) return *refusal;
  terms->handicap = create.handicap;
  terms->clock =
      !create.clock_given && create.opponent == match::Opponent::person ? defaults.clock : create.clock;
  if (create.opponent == match::Opponent::ai) {
    const auto level = resolve_level(
        *terms->game, create.level ? *create.level : engine::levels_of(*terms->game).usual->name);
    if (!level) return level.error();
    terms->level = (*level)->name;
  } else if (create.level) {
    return Refusal{Code::bad_request, R"("level" goes only with "opponent":"ai")"};
  }
  return terms;
}

Expected<tournament::Terms> resolve_tournament(const CreateTournament& create, match::PlayerId organiser,
                                               const Defaults& defaults, Utc now) {
  const auto name = tournament_name(create.name);
  const auto matches = name ? resolve_terms(create.matches, defaults, now) : name.error();
  if (!matches) return matches.error();
  if (create.scoring == tournament::Scoring::federation &&
      (!matches->game->has_point_wins || matches->game->is_drawable(matches->rules)))
    return Refusal{Code::bad_request,
                   "the federation's scoring needs rules with wins on points and no draws"};
  if (create.no_show == Millis{}) return Refusal{Code::bad_request, R"("no_show" must be above 0 seconds)"};
  tournament::Terms terms{*name,         organiser,    create.format, create.scoring,
                          create.rounds, create.pause, *matches};
  terms.no_show = create.no_show.value_or(terms.no_show);
  return terms;
}

Expected<Side> resolve_side(const Create& create, const rules::GameType& game, std::uint64_t random) {
  if (!create.side && create.opponent == match::Opponent::self) return Side::first;
  if (!create.side || create.side == "random") return both_sides[random % both_sides.size()];
  for (const Side side : both_sides) {
    if (game.sides[side] == *create.side) return side;
  }
  return not_one_of("side", *create.side, listed(game.sides.values) + ", random");
}

}  // namespace daeguk::protocol
