#include "server/cluster/postgres/rolling_upgrade.hpp"

#include <cstdint>
#include <variant>

namespace daeguk::cluster::rolling_upgrade {
namespace {

// The first with casual matches, short wins and the AI's timeout.
constexpr std::int64_t fair_results_schema = 2;
// The first with a host site's matches, challenges by name, and bots.
constexpr std::int64_t host_sites_schema = 4;
// The first with janggi's grades, and with a beginner and an expert in other games.
constexpr std::int64_t grades_schema = 5;
// The first with tournaments, correspondence, and the federations' rule sets.
constexpr std::int64_t club_schema = 6;

// An older server would play its default level under this one's name.
bool has_later_level(const match::Terms& terms) {
  const bool is_grade = terms.level.find_first_of("0123456789") == 0;
  return is_grade || terms.level == "expert" || (terms.level == "beginner" && terms.game->name != "janggi");
}

bool has_later_rules(const match::Terms& terms) {
  return terms.rules == "association" || terms.rules == "federation" || terms.rules == "traditional";
}

bool has_server_before(store::Connection& db, std::int64_t schema) {
  return db.count("SELECT count(*) FROM servers WHERE schema_version < ?", schema) > 0;
}

}  // namespace

std::optional<Refusal> refuse_terms(store::Connection& db, const match::Terms& terms) {
  if ((has_later_rules(terms) || (terms.clock && terms.clock->days > 0)) &&
      has_server_before(db, club_schema))
    return Refusal{Code::unavailable,
                   "these rules, and days a move, must wait until every server has been upgraded"};
  if (has_later_level(terms) && has_server_before(db, grades_schema))
    return Refusal{Code::unavailable, "this AI level must wait until every server has been upgraded"};
  if (!terms.casual || !has_server_before(db, fair_results_schema)) return std::nullopt;
  return Refusal{Code::unavailable, "casual matches must wait until every server has been upgraded"};
}

std::optional<Refusal> refuse_tournament(store::Connection& db) {
  if (!has_server_before(db, club_schema)) return std::nullopt;
  return Refusal{Code::unavailable, "tournaments must wait until every server has been upgraded"};
}

std::optional<Refusal> refuse_update(store::Connection& db, const store::PlayerUpdate& update) {
  const bool is_new = std::holds_alternative<store::BecomeBot>(update.change) ||
                      std::holds_alternative<store::FollowHost>(update.change);
  if (!is_new || !has_server_before(db, host_sites_schema)) return std::nullopt;
  return Refusal{Code::unavailable,
                 "bots and a host site's users must wait until every server has been upgraded"};
}

Expected<store::Commit> for_all_servers(store::Connection& db, store::Commit commit) {
  if ((commit.to || commit.reference) && has_server_before(db, host_sites_schema))
    return Refusal{Code::unavailable, "reserved seats must wait until every server has been upgraded"};
  if (auto refusal = commit.terms ? refuse_terms(db, *commit.terms) : std::nullopt) return *refusal;
  auto* ended = std::get_if<match::Ended>(&commit.entries.back().event);
  if (ended == nullptr) return commit;
  const bool ai_timeout = ended->why_not == match::WhyNot::ai_timeout;
  if ((ended->is_short || ai_timeout) && has_server_before(db, fair_results_schema)) {
    ended->is_short = false;
    if (ai_timeout) ended->why_not.reset();
  }
  return commit;
}

}  // namespace daeguk::cluster::rolling_upgrade
