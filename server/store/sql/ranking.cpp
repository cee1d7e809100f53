#include "server/store/sql/ranking.hpp"

#include <cmath>
#include <limits>
#include <utility>

#include "server/store/sql/players.hpp"
#include "server/store/sql/ratings.hpp"

namespace daeguk::store::ranking {
namespace {

// One ranking. Players with the same score, which is their wins or their rating as it is shown, share a rank.
class List {
 public:
  List(Connection& db, const Filter& filter, Sort sort, const Calendar& calendar)
      : db_(db),
        game_(filter.game),
        by_rating_(sort == Sort::rating),
        period_(period_names[filter.period]),
        since_(calendar.start_of(filter.period, filter.now)),
        opponent_(filter.level ? "ai:" + *filter.level : std::string(against_names[filter.against])) {}

  std::int64_t score(const Standing& standing) const {
    return by_rating_ ? std::lround(standing.rating->value) : standing.wins;
  }

  std::int64_t count_above(std::int64_t score) {
    if (by_rating_)
      return db_.count("SELECT count(*) FROM ratings WHERE game = ? AND ranked = 1 AND value >= ? + 0.5",
                       game_, score);
    return db_.count(
        "SELECT sum(players) FROM rungs WHERE (period, since, game, opponent) = (?, ?, ?, ?) AND wins > ?",
        period_, since_, game_, opponent_, score);
  }

  // Players' ids. A page is cut from an index alone, and only its own rows are then looked up.
  Rows cut(std::int64_t limit, std::int64_t offset) {
    if (by_rating_) {
      return db_.query(
          "SELECT player FROM ratings WHERE game = ? AND ranked = 1 ORDER BY value DESC, player LIMIT ? "
          "OFFSET ?",
          game_, limit, offset);
    }
    std::int64_t most_wins = std::numeric_limits<std::int64_t>::max();
    for (Rows rungs =
             db_.query("SELECT wins, players FROM rungs WHERE (period, since, game, opponent) = (?, ?, ?, ?)"
                       " ORDER BY wins DESC",
                       period_, since_, game_, opponent_);
         rungs.next() && rungs.get<std::int64_t>(1) <= offset;) {
      most_wins = rungs.get<std::int64_t>(0) - 1;
      offset -= rungs.get<std::int64_t>(1);
    }
    return db_.query(
        "SELECT player FROM standings WHERE (period, since, game, opponent) = (?, ?, ?, ?) AND wins <= ?"
        " ORDER BY wins DESC, losses, player LIMIT ? OFFSET ?",
        period_, since_, game_, opponent_, most_wins, limit, offset);
  }

  std::optional<Standing> unranked(match::PlayerId player) {
    Rows row = db_.query(
        "SELECT nickname, wins, losses, draws FROM standings JOIN players ON id = player"
        " WHERE (period, since, game, opponent, player) = (?, ?, ?, ?, ?)",
        period_, since_, game_, opponent_, player);
    if (!row.next()) return std::nullopt;
    return Standing{.nickname = row.get<std::string>(0),
                    .wins = row.get<std::int64_t>(1),
                    .losses = row.get<std::int64_t>(2),
                    .draws = row.get<std::int64_t>(3),
                    .rating = ratings::find(db_, player, game_)};
  }

  std::optional<Standing> ranked(match::PlayerId player) {
    auto standing = unranked(player);
    if (standing) standing->rank = count_above(score(*standing)) + 1;
    return standing;
  }

 private:
  Connection& db_;
  std::string game_;
  bool by_rating_;
  std::string_view period_;
  Utc since_;
  std::string opponent_;
};

// `standings` keeps only recent periods, and a ban changes only the current ones, so this counts the results.
Ranking past_page(Connection& db, const RankingQuery& query, const Calendar& calendar) {
  const Filter& filter = query.filter;
  const auto asked = players::find(db, query.player_key.value_or(""), filter.now).value_or(Player{});
  Rows rows = db.query(
      "SELECT place, total, player, rank, nickname, wins, losses, draws FROM ("
      " SELECT *, rank() OVER (ORDER BY wins DESC) AS rank, count(*) OVER () AS total,"
      "  row_number() OVER (ORDER BY wins DESC, losses, player) AS place FROM ("
      "  SELECT player, count(*) FILTER (WHERE outcome = 1) AS wins, count(*) FILTER (WHERE outcome = -1) AS "
      "losses,"
      "   count(*) FILTER (WHERE outcome = 0) AS draws FROM tallies"
      "  WHERE game = ?1 AND ended_at >= ?2 AND ended_at < ?3 AND outcome IS NOT NULL AND ?4 IN ('', level)"
      "   AND ?5 IN ('all', CASE rival WHEN 0 THEN 'ai' ELSE 'human' END) GROUP BY player) AS counted"
      " JOIN players ON id = player WHERE status = 'active') AS ranked"
      " WHERE place = 1 OR player = ?6 OR place > ?7 AND place <= ?7 + ?8 ORDER BY place",
      filter.game, calendar.start_of(filter.period, *filter.during),
      calendar.end_of(filter.period, *filter.during), filter.level.value_or(""),
      against_names[filter.against], asked.id, query.offset, query.limit);
  Ranking found;
  while (rows.next()) {
    const auto number = [&](int column) { return rows.get<std::int64_t>(column); };
    const Standing entry{number(3), rows.get<std::string>(4),
                         number(5), number(6),
                         number(7), ratings::find(db, number(2), filter.game)};
    found.total = number(1);
    if (number(2) == asked.id) found.player = entry;
    if (number(0) > query.offset && number(0) <= query.offset + query.limit) found.entries.push_back(entry);
  }
  return found;
}

}  // namespace

Ranking page(Connection& db, const RankingQuery& query, const Calendar& calendar) {
  if (query.filter.during) return past_page(db, query, calendar);
  // Just those with a record against people have a rating.
  const Filter filter = query.sort == Sort::rating ? Filter{query.filter.game, Against::human} : query.filter;
  List list(db, filter, query.sort, calendar);
  Ranking found{.total = list.count_above(std::numeric_limits<int>::min())};
  auto& entries = found.entries;
  for (Rows ids = list.cut(query.limit, query.offset); ids.next();) {
    const auto id = ids.get<match::PlayerId>(0);
    Standing entry =
        known(entries.empty() && query.offset > 0 ? list.ranked(id) : list.unranked(id), "standing");
    if (entry.rank == 0) {
      const bool tied = !entries.empty() && list.score(entry) == list.score(entries.back());
      entry.rank = tied ? entries.back().rank : query.offset + std::ssize(entries) + 1;
    }
    entries.push_back(std::move(entry));
  }
  if (const auto player =
          query.player_key ? players::find(db, *query.player_key, query.filter.now) : std::nullopt) {
    found.player = list.ranked(player->id);
  }
  return found;
}

std::optional<Standing> by_wins(Connection& db, const Player& player, const Filter& filter,
                                const Calendar& calendar) {
  return List(db, filter, Sort::wins, calendar).ranked(player.id);
}

}  // namespace daeguk::store::ranking
