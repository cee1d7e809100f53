#include "server/store/postgres/bulletins.hpp"

#include <optional>

#include "server/core/overloaded.hpp"

namespace daeguk::store::postgres::bulletins {

void post(Connection& db, const std::string& server, const Amendment& amendment, const Player& player) {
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
  db.run("INSERT INTO bulletins (server, player, change, nickname) VALUES (?, ?, ?, ?)", server, player.id,
         Bulletin::change_names[*change], player.nickname);
}

std::int64_t latest(Connection& db) { return db.count("SELECT max(id) FROM bulletins"); }

Edition read(Connection& db, const std::string& server, std::int64_t last) {
  Edition edition{last};
  Rows rows = db.query(
      "SELECT id, server, player, change, nickname FROM bulletins WHERE id > ? ORDER BY id LIMIT 1000", last);
  while (rows.next()) {
    edition.last = rows.get<std::int64_t>(0);
    const auto change = Bulletin::change_names.find(rows.get<std::string>(3));
    if (change && rows.get<std::string>(1) != server)
      edition.bulletins.push_back({rows.get<match::PlayerId>(2), *change, rows.get<std::string>(4)});
  }
  return edition;
}

void drop_old(Connection& db) { db.run("DELETE FROM bulletins WHERE posted_at < now() - interval '1 day'"); }

}  // namespace daeguk::store::postgres::bulletins
