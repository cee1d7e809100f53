#include "server/store/postgres/bulletins.hpp"

#include "server/core/overloaded.hpp"

namespace daeguk::store::postgres::bulletins {

std::string Reader::sign() { return *unanswered_.insert(server_ + std::to_string(++signed_)).first; }

void Reader::answered(const std::string& signature, bool doubted) {
  unanswered_.erase(signature);
  if (doubted) doubted_.insert(signature);
}

std::vector<Bulletin> Reader::take(const std::vector<Posted>& all) {
  std::vector<Bulletin> news;
  for (const auto& [id, signature, bulletin] : all) {
    if (unanswered_.contains(signature)) break;
    last_ = id;
    if (bulletin && (!signature.starts_with(server_) || doubted_.erase(signature) == 1))
      news.push_back(*bulletin);
  }
  return news;
}

void post(Connection& db, const std::string& signature, const Amendment& amendment, const Player& player) {
  using Change = Bulletin::Change;
  using Told = std::optional<Change>;
  const Told change =
      std::visit(Overloaded{[](const Rename&) -> Told { return Change::renamed; },
                            [](const SetRecovery&) -> Told { return std::nullopt; },
                            [](const ResetSecrets&) -> Told { return Change::reset; },
                            [](const SetBanned& ban) { return ban.banned ? Told(Change::banned) : Told(); },
                            [](const Erase&) -> Told { return Change::deleted; }},
                 amendment.change);
  if (!change) return;
  db.run("INSERT INTO bulletins (server, player, change, nickname) VALUES (?, ?, ?, ?)", signature, player.id,
         Bulletin::change_names[*change], player.nickname);
}

std::int64_t latest(Connection& db) { return db.count("SELECT max(id) FROM bulletins"); }

std::vector<Posted> read(Connection& db, std::int64_t last) {
  std::vector<Posted> all;
  Rows rows = db.query(
      "SELECT id, server, player, change, nickname FROM bulletins WHERE id > ? ORDER BY id LIMIT 1000", last);
  while (rows.next()) {
    all.push_back({rows.get<std::int64_t>(0), rows.get<std::string>(1)});
    if (const auto change = Bulletin::change_names.find(rows.get<std::string>(3)))
      all.back().bulletin = {rows.get<match::PlayerId>(2), *change, rows.get<std::string>(4)};
  }
  return all;
}

void drop_old(Connection& db) { db.run("DELETE FROM bulletins WHERE posted_at < now() - interval '1 day'"); }

}  // namespace daeguk::store::postgres::bulletins
