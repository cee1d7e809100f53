#include "server/store/sql/tournament_rows.hpp"

#include <stdexcept>

#include "server/core/overloaded.hpp"
#include "server/store/sql/match_rows.hpp"

namespace daeguk::store::tournaments {
namespace {

using namespace tournament;

enum class EntryKind : std::uint8_t { joined, left, round, paired, bye, match, scored, finished };
constexpr Names<EntryKind, 8> entry_kind_names{
    {"joined", "left", "round", "paired", "bye", "match", "scored", "finished"}};

struct EntryRow {
  EntryKind kind;
  std::optional<PlayerId> player;
  std::optional<std::int64_t> number;
  std::optional<std::string> text;
  std::optional<std::string> detail;
  std::optional<int> round;
  std::optional<int> board;
};

EntryRow scored_row(const Scored& scored) {
  const auto winner = scored.result.winner;
  return {.kind = EntryKind::scored,
          .number = winner ? std::optional(static_cast<std::int64_t>(*winner)) : std::nullopt,
          .text = std::string(result_kind_names[scored.result.kind]),
          .detail = std::string(source_names[scored.source]),
          .round = scored.place.round,
          .board = scored.place.board};
}

EntryRow entry_row(const Event& event) {
  using enum EntryKind;
  return std::visit(
      Overloaded{
          [](const Joined& e) { return EntryRow{joined, e.player, e.rating, e.setup}; },
          [](const Left& e) { return EntryRow{left, e.player, {}, std::string(departure_names[e.why])}; },
          [](const RoundBegan&) { return EntryRow{round}; },
          [](const Paired& e) { return EntryRow{paired, e.players[Side::first], e.players[Side::second]}; },
          [](const ByeGiven& e) { return EntryRow{bye, e.player}; },
          [](const MatchMade& e) {
            return EntryRow{match, {}, {}, e.match, {}, e.place.round, e.place.board};
          },
          [](const Scored& e) { return scored_row(e); },
          [](const Finished& e) { return EntryRow{finished, {}, {}, std::string(ending_names[e.why])}; },
      },
      event);
}

template <class T>
T required(std::optional<T> value) {
  if (!value) throw std::runtime_error("a stored tournament has a value that is missing or unknown");
  return *value;
}

Event event_of(const EntryRow& row) {
  const auto place = [&] { return Place{required(row.round), required(row.board)}; };
  const auto named = [&](const auto& names) { return required(names.find(required(row.text))); };
  switch (row.kind) {
    case EntryKind::joined:
      return Joined{required(row.player), static_cast<int>(required(row.number)), row.text};
    case EntryKind::left: return Left{required(row.player), named(departure_names)};
    case EntryKind::round: return RoundBegan{};
    case EntryKind::paired: return Paired{{{required(row.player), required(row.number)}}};
    case EntryKind::bye: return ByeGiven{required(row.player)};
    case EntryKind::match: return MatchMade{place(), required(row.text)};
    case EntryKind::finished: return Finished{named(ending_names)};
    case EntryKind::scored: break;
  }
  GameResult result{.kind = named(result_kind_names)};
  if (row.number) result.winner = row.number == 0 ? Side::first : Side::second;
  return Scored{place(), result, required(source_names.find(required(row.detail)))};
}

}  // namespace

void write_terms(Connection& db, const std::string& id, const Terms& terms, Utc wake_at) {
  const match::Terms& matches = terms.matches;
  const ClockColumns clock(matches.clock);
  db.run(
      "INSERT INTO tournaments (code, name, organiser, format, scoring, rounds, pause_ms, no_show_ms, game,"
      " rules, casual, main_ms, increment_ms, byoyomi_ms, periods, days, created_at, status, version, heard,"
      " wake_at) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 'open', 0, 0, ?)",
      id, terms.name, terms.organiser, format_names[terms.format], scoring_names[terms.scoring], terms.rounds,
      terms.pause, terms.no_show, matches.game->name, matches.rules, matches.casual ? 1 : 0, clock.main,
      clock.increment, clock.byoyomi, clock.periods, clock.days, matches.created_at, wake_at);
}

std::optional<Terms> find_terms(Connection& db, const std::string& id) {
  Rows row = db.query(
      "SELECT name, organiser, format, scoring, rounds, pause_ms, no_show_ms, game, rules, casual,"
      " created_at, main_ms, increment_ms, byoyomi_ms, periods, days FROM tournaments WHERE code = ?",
      id);
  if (!row.next()) return std::nullopt;
  const rules::GameType* game = rules::find_game(row.get<std::string>(7));
  if (game == nullptr) throw std::runtime_error("a stored tournament is of an unknown game");
  return Terms{.name = row.get<std::string>(0),
               .organiser = row.get<PlayerId>(1),
               .format = required(format_names.find(row.get<std::string>(2))),
               .scoring = required(scoring_names.find(row.get<std::string>(3))),
               .rounds = row.get<std::optional<int>>(4),
               .pause = row.get<std::optional<Millis>>(5),
               .matches = {.game = game,
                           .rules = row.get<std::string>(8),
                           .clock = ClockColumns::read(row, 11),
                           .is_public = true,
                           .created_at = row.get<Utc>(10),
                           .casual = row.get<int>(9) != 0},
               .no_show = row.get<Millis>(6)};
}

void write_entry(Connection& db, const std::string& id, std::int64_t n, const Entry& entry) {
  const EntryRow row = entry_row(entry.event);
  db.run(
      "INSERT INTO tournament_journal (tournament, n, at, kind, player, number, text, detail, round, board)"
      " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
      id, n, entry.at, entry_kind_names[row.kind], row.player, row.number, row.text, row.detail, row.round,
      row.board);
}

Journal read_journal(Connection& db, const std::string& id) {
  Journal journal;
  Rows rows = db.query(
      "SELECT n, at, kind, player, number, text, detail, round, board FROM tournament_journal"
      " WHERE tournament = ? ORDER BY n",
      id);
  while (rows.next()) {
    if (rows.get<std::int64_t>(0) != std::ssize(journal))
      throw std::runtime_error("the journal of tournament " + id + " lacks entry " +
                               std::to_string(journal.size()));
    const EntryRow row{required(entry_kind_names.find(rows.get<std::string>(2))),
                       rows.get<std::optional<PlayerId>>(3),
                       rows.get<std::optional<std::int64_t>>(4),
                       rows.get<std::optional<std::string>>(5),
                       rows.get<std::optional<std::string>>(6),
                       rows.get<std::optional<int>>(7),
                       rows.get<std::optional<int>>(8)};
    journal.push_back({rows.get<Utc>(1), event_of(row)});
  }
  return journal;
}

}  // namespace daeguk::store::tournaments
