#include "server/library/indexed_game.hpp"

#include <algorithm>

#include "server/identity/secrets.hpp"
#include "server/records/lines.hpp"
#include "server/records/records.hpp"

namespace daeguk::library {
namespace {

// Other people may well play the very same moves of a game that is shorter than this.
constexpr std::size_t distinctive_plies = 40;

std::int64_t digest_of(const records::Record& record, const CatalogueEntry& entry) {
  constexpr std::size_t hex_digits = 15;
  std::string text = record.game + '\n' + record.position + '\n';
  for (const std::string& move : record.moves) (text += move) += ' ';
  if (record.moves.size() < distinctive_plies) {
    for (const std::string& header : {entry.players[Side::first], entry.players[Side::second], entry.date})
      (text += '\n') += header;
  }
  return std::stoll(identity::digest(text).substr(0, hex_digits), nullptr, 16);
}

GameOutcome outcome_of(const records::Record& record) {
  if (!record.result) return GameOutcome::unknown;
  if (!record.result->winner) return GameOutcome::drawn;
  return record.result->winner == Side::first ? GameOutcome::first_won : GameOutcome::second_won;
}

// Leaves the table at the game's end.
std::vector<Visit> visits_of(const rules::GameType& game, rules::Table& table,
                             const std::vector<std::string>& moves) {
  std::vector<Visit> visits;
  for (std::size_t ply = 0; ply <= moves.size(); ++ply) {
    const bool at_end = ply == moves.size();
    if (ply <= records::max_plies) {
      const CanonicalPosition position(game, table.position());
      visits.push_back(
          {position.key(), static_cast<std::uint16_t>(ply), at_end ? no_move : position.encode(moves[ply])});
    }
    if (!at_end) records::play_or_throw(table, moves[ply]);
  }
  std::ranges::sort(visits, {}, [](const Visit& visit) { return std::pair(visit.key, visit.ply); });
  visits.erase(std::ranges::unique(visits, {}, &Visit::key).begin(), visits.end());
  return visits;
}

std::string members_of(const records::Record& record, void (*write)(JsonWriter&, const records::Record&)) {
  JsonWriter out;
  write(out, record);
  return out.take();
}

}  // namespace

IndexedGame index_game(const records::Record& record) {
  const rules::GameType& game = *rules::find_game(record.game);
  const auto table = records::start_of(record);
  std::vector<Visit> visits = visits_of(game, *table, record.moves);
  const CatalogueEntry entry{
      .game = record.game,
      .players = {{search_key(record.players[Side::first]), search_key(record.players[Side::second])}},
      .event = search_key(record.event),
      .date = date_key(record.date),
      .opening = game.opening != nullptr ? game.opening(*table) : "",
      .commented = !record.comments.empty() || !record.variations.empty()};
  return {digest_of(record, entry),
          entry,
          members_of(record, records::write_headers_json),
          members_of(record, records::write_lines_json),
          std::ssize(record.moves),
          outcome_of(record),
          std::move(visits)};
}

std::string summary_of(std::string_view headers, std::string_view opening, std::int64_t plies,
                       bool commented) {
  JsonWriter out;
  out.raw(headers);
  if (!opening.empty()) out.field("opening", opening);
  return out.field("plies", plies).field("commented", commented).take();
}

}  // namespace daeguk::library
