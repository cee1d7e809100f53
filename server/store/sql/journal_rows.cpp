#include "server/store/sql/journal_rows.hpp"

#include "server/core/overloaded.hpp"
#include "server/store/sql/ratings.hpp"

namespace daeguk::store {
namespace {

enum class Kind : std::uint8_t {
  seated,
  chose,
  hinted,
  setup_due,
  started,
  moved,
  rewound,
  offered,
  declined,
  ended
};
constexpr Names<Kind, 10> kind_names{{"seated", "chose", "hinted", "setup-due", "started", "moved", "rewound",
                                      "offered", "declined", "ended"}};

struct Row {
  Kind kind;
  std::optional<Side> side;
  std::optional<std::int64_t> number;
  std::optional<std::string> text;
};

Row offer_row(Kind kind, Side side, match::Offer offer) {
  return {kind, side, {}, std::string(match::offer_names[offer])};
}

Row to_row(const match::Event& event) {
  return std::visit(
      Overloaded{
          [](const match::Seated& e) { return Row{Kind::seated, e.side, e.player, e.setup}; },
          [](const match::Chose& e) { return Row{Kind::chose, e.side, {}, e.setup}; },
          [](const match::Hinted& e) { return Row{Kind::hinted, e.side}; },
          [](const match::SetupDue& e) { return Row{Kind::setup_due, e.side}; },
          [](const match::Started&) { return Row{Kind::started}; },
          [](const match::Moved& e) { return Row{Kind::moved, e.side, e.last ? 1 : 0, e.move}; },
          [](const match::Rewound& e) { return Row{Kind::rewound, e.side, e.plies}; },
          [](const match::Offered& e) { return offer_row(Kind::offered, e.side, e.offer); },
          [](const match::Declined& e) { return offer_row(Kind::declined, e.side, e.offer); },
          [](const match::Ended&) { return Row{Kind::ended}; },
      },
      event);
}

match::Event to_event(Connection& db, MatchKey key, const Row& row) {
  const auto side = [&] { return known(row.side, "side"); };
  const auto offer = [&] { return known(match::offer_names.find(row.text.value_or("")), "offer"); };
  switch (row.kind) {
    case Kind::seated: return match::Seated{side(), known(row.number, "player"), row.text};
    case Kind::chose: return match::Chose{side(), known(row.text, "set-up")};
    case Kind::hinted: return match::Hinted{side()};
    case Kind::setup_due: return match::SetupDue{side()};
    case Kind::started: return match::Started{};
    case Kind::moved: return match::Moved{side(), known(row.text, "move"), row.number == 1};
    case Kind::rewound: return match::Rewound{side(), static_cast<int>(known(row.number, "number of plies"))};
    case Kind::offered: return match::Offered{side(), offer()};
    case Kind::declined: return match::Declined{side(), offer()};
    case Kind::ended: break;
  }
  return read_result(db, key);
}

}  // namespace

void write_entry(Connection& db, const std::string& id, std::int64_t n, const match::Entry& entry) {
  const Row row = to_row(entry.event);
  const auto& clock = entry.clock;
  db.run(
      "INSERT INTO journal (match_id, n, at, kind, side, number, text, main_ms, periods, lag_ms)"
      " VALUES ((SELECT id FROM matches WHERE code = ?), ?, ?, ?, ?, ?, ?, ?, ?, ?)",
      id, n, entry.at, kind_names[row.kind], row.side, row.number, row.text,
      clock ? std::optional(clock->main) : std::nullopt, clock ? std::optional(clock->periods) : std::nullopt,
      entry.lag_credit > Millis{} ? std::optional(entry.lag_credit) : std::nullopt);
  if (const auto* ended = std::get_if<match::Ended>(&entry.event)) {
    db.run(
        "INSERT INTO results (match_id, winner, reason, why_not, details, ended_at, short, victory)"
        " VALUES ((SELECT id FROM matches WHERE code = ?), ?, ?, ?, ?, ?, ?, ?)",
        id, ended->winner, ended->reason,
        ended->why_not ? std::optional(match::why_not_names[*ended->why_not]) : std::nullopt, ended->details,
        entry.at, ended->is_short ? 1 : 0,
        ended->victory ? std::optional(name_of(*ended->victory)) : std::nullopt);
  }
}

match::Journal read_journal(Connection& db, MatchKey key) {
  match::Journal journal;
  Rows rows = db.query(
      "SELECT at, kind, side, number, text, main_ms, periods, n, lag_ms FROM journal WHERE match_id = ? "
      "ORDER BY n",
      key);
  while (rows.next()) {
    if (rows.get<std::int64_t>(7) != std::ssize(journal))
      throw std::runtime_error("its journal lacks entry " + std::to_string(journal.size()));
    const Row row{known(kind_names.find(rows.get<std::string>(1)), "kind of entry"),
                  rows.get<std::optional<Side>>(2), rows.get<std::optional<std::int64_t>>(3),
                  rows.get<std::optional<std::string>>(4)};
    match::Entry& entry = journal.emplace_back(match::Entry{rows.get<Utc>(0), to_event(db, key, row)});
    if (const auto main = rows.get<std::optional<Millis>>(5))
      entry.clock = match::Clock{*main, rows.get<int>(6)};
    entry.lag_credit = rows.get<Millis>(8);
  }
  if (journal.empty()) throw std::runtime_error("its journal is empty");
  return journal;
}

match::Ended read_result(Connection& db, MatchKey key) {
  Rows row = db.query(
      "SELECT winner, reason, why_not, details, short, victory FROM results WHERE match_id = ?", key);
  if (!row.next()) throw std::runtime_error("a finished match has no result");
  match::Ended ended{.winner = row.get<std::optional<Side>>(0),
                     .reason = row.get<std::string>(1),
                     .details = row.get<std::string>(3),
                     .is_short = row.get<int>(4) != 0};
  if (const auto why_not = row.get<std::optional<std::string>>(2)) {
    ended.why_not = known(match::why_not_names.find(*why_not), "reason for not counting");
  }
  for (const rules::Victory victory : {rules::Victory::complete, rules::Victory::points}) {
    if (row.get<std::string>(5) == name_of(victory)) ended.victory = victory;
  }
  ended.rating_changes = ratings::changes(db, key);
  return ended;
}

}  // namespace daeguk::store
