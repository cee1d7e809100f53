// The library of games, and the explorer.
#include "protocol/write.hpp"
#include "server/api/routes.hpp"
#include "server/core/text.hpp"
#include "server/identity/nickname.hpp"
#include "server/store/study/library_store.hpp"

namespace daeguk::api {
namespace {

constexpr std::int64_t most_games_in_a_page = 200;
constexpr std::size_t most_search_bytes = 200;

Expected<const rules::GameType*> indexed_game(const Target& target) {
  auto game = game_asked_by(target);
  if (game && !library::is_indexed(**game))
    return Refusal{Code::not_allowed, std::string((*game)->name) + " has no library"};
  return game;
}

// The index knows no rule sets, so any that takes the position will do.
Expected<std::string> position_asked_by(const Target& target, const rules::GameType& game) {
  std::optional<Refusal> refusal;
  for (const std::string_view rule_set : game.rule_sets) {
    const auto table = game.open({.rules = rule_set, .position = target.find("position")});
    if (table) return (*table)->position();
    if (!refusal) refusal = {Code::bad_position, table.error().why};
  }
  return *refusal;
}

Refused read_words(const Target& target, std::string_view name, std::string& key) {
  const std::string_view text = target.find(name).value_or("");
  if (text.size() > most_search_bytes || !identity::folded(text))
    return Refusal{Code::bad_request, in_quotes(name) + " must be UTF-8, of " +
                                          std::to_string(most_search_bytes) + " bytes at most"};
  key = library::search_key(text);
  return std::nullopt;
}

// `date` stands for both ends.
Refused read_date(const Target& target, std::string_view end, std::string& date) {
  const std::string_view name = target.find(end) ? end : "date";
  date = target.find(name).value_or("");
  if (library::date_key(date) == date) return std::nullopt;
  return Refusal{Code::bad_request, in_quotes(name) + " must be a year, a month or a day, as in 2026-03-01"};
}

Expected<store::LibraryQuery> search_asked_by(const Target& target) {
  constexpr Names<bool, 2> truth_names{{"false", "true"}};
  store::LibraryQuery query;
  library::GameFilter& filter = query.filter;
  for (const Refused& refusal :
       {read_words(target, "player", filter.player), read_words(target, "event", filter.event),
        read_words(target, "opening", filter.opening), read_date(target, "from", filter.from),
        read_date(target, "to", filter.to), read_choice(target, "commented", truth_names, filter.commented),
        read_count(target, "before", 1, query.before, query.before),
        read_count(target, "limit", 1, most_games_in_a_page, query.limit)}) {
    if (refusal) return *refusal;
  }
  if (!target.find("game") && !target.find("position")) return query;
  const auto game = indexed_game(target);
  auto position = game ? position_asked_by(target, **game) : game.error();
  if (!position) return position.error();
  filter.game = (*game)->name;
  if (target.find("position")) query.position = std::move(*position);
  return query;
}

void write_games(JsonWriter& out, std::string_view key, const std::vector<store::ListedGame>& games) {
  out.key(key).array([&] {
    for (const store::ListedGame& game : games) {
      out.object([&] {
        const bool is_match = std::holds_alternative<std::string>(game.id);
        std::visit([&](const auto& id) { out.field(is_match ? "match" : "id", id); }, game.id);
        if (game.ply) out.field("ply", game.ply);
        out.raw(game.summary);
      });
    }
  });
}

void write_results(JsonWriter& out, const rules::GameType& game, const library::Results& results) {
  out.field("games", results.games).key("wins").object([&] {
    for (const Side side : both_sides) out.field(game.sides[side], results.wins[side]);
  });
  out.field("draws", results.draws);
}

std::string page_json(const store::LibraryPage& page) {
  return protocol::object_of([&](JsonWriter& out) {
    write_games(out.field("total", page.total), "games", page.games);
    out.field("next", page.next);
  });
}

std::string exploration_json(const rules::GameType& game, const store::Exploration& found) {
  return protocol::object_of([&](JsonWriter& out) {
    write_results(out, game, found.statistics.results);
    out.key("moves").array([&] {
      for (const library::PlayedMove& played : found.statistics.moves)
        out.object([&] { write_results(out.field("move", played.move), game, played.results); });
    });
    write_games(out, "samples", found.samples);
    out.field("library_size", found.library_size);
  });
}

}  // namespace

Refused get_library(const Call& call) {
  auto query = search_asked_by(call.target);
  if (!query) return query.error();
  call.context.library.search(std::move(*query), call.responding_with<store::LibraryPage>(page_json));
  return std::nullopt;
}

Refused get_library_game(const Call& call) {
  const auto id = number_in<library::GameId>(call.last_segment(), 1, INT64_MAX);
  if (!id) return Refusal{Code::not_found, "the library has no game " + in_quotes(call.last_segment())};
  call.context.library.record(*id, call.responding_with<std::string>(std::identity()));
  return std::nullopt;
}

Refused get_explorer(const Call& call) {
  const auto game = indexed_game(call.target);
  auto position = game ? position_asked_by(call.target, **game) : game.error();
  if (!position) return position.error();
  store::ExplorerQuery query{*game, std::move(*position)};
  if (auto refusal = read_choice(call.target, "source", store::game_source_names, query.source))
    return refusal;
  const auto write = [game = *game](const store::Exploration& found) {
    return exploration_json(*game, found);
  };
  call.context.library.explore(std::move(query), call.responding_with<store::Exploration>(write));
  return std::nullopt;
}

}  // namespace daeguk::api
