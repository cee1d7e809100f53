#include "server/store/postgres/outbox.hpp"

#include "server/core/text.hpp"

namespace daeguk::store::postgres::outbox {

std::string Reader::next_origin() { return *unanswered_.insert(server_ + std::to_string(++changes_)).first; }

void Reader::answered(const std::string& origin, bool commit_unknown) {
  unanswered_.erase(origin);
  if (commit_unknown) unknown_.insert(origin);
}

std::vector<OutboxEvent> Reader::take(const std::vector<Row>& all) {
  std::vector<OutboxEvent> events;
  for (const auto& [id, origin, event] : all) {
    if (unanswered_.contains(origin)) break;
    last_ = id;
    if (!event) continue;
    std::erase_if(events,
                  [&later = *event](const OutboxEvent& earlier) { return earlier.is_superseded_by(later); });
    if (!origin.starts_with(server_) || unknown_.erase(origin) == 1) events.push_back(*event);
  }
  return events;
}

void append(Connection& db, const std::string& origin, const PlayerUpdate& update, const Player& player) {
  const auto event = OutboxEvent::of(update, player);
  if (!event) return;
  std::string ended_tokens;
  for (const std::string& hash : player.ended_tokens) ended_tokens += hash + ' ';
  db.run("INSERT INTO bulletins (server, player, change, nickname, ended_tokens) VALUES (?, ?, ?, ?, ?)",
         origin, player.id, OutboxEvent::change_names[event->change], player.nickname, ended_tokens);
}

std::int64_t latest(Connection& db) { return db.count("SELECT max(id) FROM bulletins"); }

std::vector<Row> read(Connection& db, std::int64_t last) {
  std::vector<Row> all;
  Rows rows = db.query(
      "SELECT id, server, player, change, nickname, ended_tokens FROM bulletins WHERE id > ? ORDER BY id "
      "LIMIT 1000",
      last);
  while (rows.next()) {
    all.push_back({rows.get<std::int64_t>(0), rows.get<std::string>(1)});
    const auto change = OutboxEvent::change_names.find(rows.get<std::string>(3));
    if (!change) continue;
    OutboxEvent& event = all.back().event.emplace(
        OutboxEvent{rows.get<match::PlayerId>(2), *change, rows.get<std::string>(4)});
    const auto ended_tokens = rows.get<std::string>(5);
    for (const std::string_view hash : split(ended_tokens, ' ')) event.ended_tokens.emplace_back(hash);
  }
  return all;
}

void drop_old(Connection& db) { db.run("DELETE FROM bulletins WHERE posted_at < now() - interval '1 day'"); }

}  // namespace daeguk::store::postgres::outbox
