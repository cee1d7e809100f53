// Seeded tournaments of 2 to 200 players, with late joiners, withdrawals, corrections and news that is told
// twice. TOURNAMENTS sets how many.
#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <map>
#include <set>

#include "tests/server/tournament/fixture.hpp"

namespace daeguk::tournament::test {
namespace {

using Pair = std::pair<PlayerId, PlayerId>;

Pair pair_of(PlayerId a, PlayerId b) { return std::minmax(a, b); }

// Whether everyone can be given a new opponent, by trying every way.
bool can_pair_all(std::vector<PlayerId> players, const std::set<Pair>& met) {
  if (players.empty()) return true;
  const PlayerId last = players.back();
  players.pop_back();
  return std::ranges::any_of(players, [&](PlayerId opponent) {
    std::vector<PlayerId> rest = players;
    std::erase(rest, opponent);
    return !met.contains(pair_of(last, opponent)) && can_pair_all(rest, met);
  });
}

struct Figures {
  std::int64_t boards = 0;
  std::int64_t level_boards = 0;  // Between equal scores.
  std::int64_t seats = 0;
  std::int64_t lopsided_seats = 0;  // That left a player three or more ahead on one side.
  int without_pairing = 0;
};

// It keeps its own account of every result, to recount the table from.
class RandomTournament {
 public:
  RandomTournament(std::uint64_t seed, Figures& figures) : random_(seed), figures_(figures) {}

  void run() {
    const int most = is_swiss_ ? 200 : 24;
    const int players =
        static_cast<int>(2 * std::pow(most / 2.0, std::pow(random_.between(0, 1000) / 1000.0, 2)));
    while (newest_ < players) join();
    while (!event_.state.ending()) play_round();
    REQUIRE(Tournament::replay(event_.state.terms(), event_.journal)->rounds().size() ==
            event_.state.rounds().size());
    check_table();
    if (event_.state.ending() == Ending::no_pairing) ++figures_.without_pairing;
    if (!is_swiss_) check_round_robin(players);
  }

 private:
  Terms random_terms() {
    const bool federation = random_.chance(30);
    Terms terms = terms_of(is_swiss_ ? Format::swiss : Format::round_robin, {},
                           federation ? "federation" : "traditional");
    if (is_swiss_ && random_.chance(50)) terms.rounds = random_.between(1, 11);
    if (federation) terms.scoring = Scoring::federation;
    return terms;
  }

  void join() {
    if (event_.ask(++newest_, Join{.rating = random_.between(1000, 2000)}) == "ok") active_.insert(newest_);
  }

  void change_field() {
    if (!is_unsettled_ || event_.state.ending()) return;
    if (random_.chance(25) && (is_swiss_ || newest_ < 28)) join();
    for (const PlayerId player : std::set(active_)) {
      if (!random_.chance(2)) continue;
      if (event_.ask(player, Leave{}) == "ok") active_.erase(player);
    }
  }

  GameResult random_result() {
    const bool has_draws = event_.state.terms().scoring == Scoring::standard;
    if (random_.chance(15))
      return {std::nullopt, has_draws && random_.chance(80) ? ResultKind::draw : ResultKind::forfeit};
    return {random_.pick(both_sides), random_.pick(std::array{ResultKind::complete, ResultKind::complete,
                                                              ResultKind::points, ResultKind::forfeit})};
  }

  static match::Ended ending_of(const GameResult& result) {
    if (result.kind == ResultKind::forfeit)
      return {result.winner, std::string(result.winner ? match::no_show : match::aborted)};
    return {.winner = result.winner,
            .victory = result.kind == ResultKind::points ? rules::Victory::points : rules::Victory::complete};
  }

  void play_round() {
    const std::map<PlayerId, int> before = recount();
    REQUIRE(event_.ask(organiser, NextRound{}) == "ok");
    if (event_.state.ending()) {
      if (is_swiss_) check_no_pairing_is_left();
      return;
    }
    check_pairing(before);
    change_field();
    std::vector<Place> open = event_.state.open_boards();
    random_.shuffle(open);
    News news;
    for (const Place place : open) {
      results_[place] = {event_.state.board(place)->players, random_result()};
      news.ended.push_back({place, ending_of(results_[place].second)});
      if (random_.chance(10)) event_.hear(news);
    }
    event_.hear(news);
    if (random_.chance(30))
      correct(std::next(results_.begin(), random_.between(0, static_cast<int>(results_.size()) - 1))->first);
    event_.hear(news);
  }

  void correct(Place place) {
    const GameResult result = results_[place].second = random_result();
    const auto winner =
        result.winner ? std::optional(std::string(event_.state.terms().matches.game->sides[*result.winner]))
                      : std::nullopt;
    REQUIRE(event_.ask(organiser, EnterResult{place, winner, result.kind}) == "ok");
  }

  void check_pairing(std::map<PlayerId, int> points) {
    const Round& round = event_.state.rounds().back();
    std::multiset<PlayerId> placed(round.byes.begin(), round.byes.end());
    if (is_swiss_) REQUIRE(round.byes.size() == active_.size() % 2);
    if (is_swiss_ && !round.byes.empty()) check_bye(round.byes.front(), points);
    for (const PlayerId player : round.byes) ++byes_[player];
    for (const Board& board : round.boards) {
      const auto& [first, second] = board.players.values;
      REQUIRE(met_.insert(pair_of(first, second)).second);
      placed.insert({first, second});
      ++balance_[first];
      --balance_[second];
      if (!is_swiss_) continue;
      ++figures_.boards;
      figures_.level_boards += points[first] == points[second] ? 1 : 0;
      figures_.seats += 2;
      figures_.lopsided_seats += (balance_[first] > 2 ? 1 : 0) + (balance_[second] < -2 ? 1 : 0);
    }
    REQUIRE(std::ranges::equal(placed, active_));
    fields_.insert(active_);
  }

  std::vector<PlayerId> active_but(PlayerId one) const {
    std::vector<PlayerId> rest(active_.begin(), active_.end());
    std::erase(rest, one);
    return rest;
  }

  // Anyone lower has had a bye, or cannot be spared.
  void check_bye(PlayerId bye, std::map<PlayerId, int>& points) {
    REQUIRE(byes_[bye] == 0);
    for (const PlayerId player : active_) {
      if (byes_[player] == 0 && points[player] < points[bye])
        REQUIRE(!can_pair_all(active_but(player), met_));
    }
  }

  void check_no_pairing_is_left() {
    if (active_.size() < 2) return;
    if (active_.size() % 2 == 0) REQUIRE(!can_pair_all(active_but(0), met_));
    for (const PlayerId player : active_) {
      if (active_.size() % 2 == 1 && byes_[player] == 0) REQUIRE(!can_pair_all(active_but(player), met_));
    }
  }

  void check_round_robin(int starters) {
    for (const PlayerId a : active_) {
      for (const PlayerId b : active_) REQUIRE((a == b || met_.contains(pair_of(a, b))));
      if (!is_unsettled_) REQUIRE((std::abs(balance_[a]) <= 1 && byes_[a] == starters % 2));
    }
    if (!is_unsettled_) REQUIRE(event_.state.round_count() == starters - 1 + starters % 2);
  }

  // In quarters of a point.
  std::map<PlayerId, int> recount() const {
    const bool federation = event_.state.terms().scoring == Scoring::federation;
    const int win = federation ? 28 : 4;
    std::map<PlayerId, int> points;
    for (const auto& [player, count] : byes_)
      points[player] = is_swiss_ || fields_.size() == 1 ? count * win : 0;
    for (const auto& [place, game] : results_) {
      const auto& [players, result] = game;
      const bool shared = federation && result.kind == ResultKind::points;
      for (const Side side : both_sides) {
        if (result.kind == ResultKind::draw) points[players[side]] += 2;
        if (result.winner == side) points[players[side]] += shared ? 16 : win;
        if (result.winner == other(side) && shared) points[players[side]] += 8;
      }
    }
    return points;
  }

  void check_table() {
    std::map<PlayerId, int> points = recount();
    std::map<PlayerId, int> buchholz;
    std::map<PlayerId, int> doubled_sonneborn;
    for (const auto& [place, game] : results_) {
      const auto& [players, result] = game;
      for (const Side side : both_sides) {
        const int theirs = points[players[other(side)]];
        buchholz[players[side]] += theirs;
        if (result.kind == ResultKind::draw) doubled_sonneborn[players[side]] += theirs;
        if (result.winner == side) doubled_sonneborn[players[side]] += 2 * theirs;
      }
    }
    const auto scores = [](const Standing& row) {
      return std::tuple(row.points, row.buchholz, row.sonneborn_berger);
    };
    const std::vector<Standing> table = standings(event_.state);
    REQUIRE(std::ranges::is_sorted(table, std::greater(), scores));
    REQUIRE(std::ranges::is_sorted(table, {}, &Standing::rank));
    std::set<PlayerId> expected = active_;
    for (const auto& [player, scored] : buchholz) expected.insert(player);
    for (const Standing& row : table) {
      const PlayerId player = row.entrant->player;
      expected.erase(player);
      REQUIRE(scores(row) == std::tuple(points[player], buchholz[player], doubled_sonneborn[player] / 2));
    }
    REQUIRE(expected.empty());
  }

  Random random_;
  Figures& figures_;
  bool is_swiss_ = random_.chance(75);
  bool is_unsettled_ = random_.chance(70);
  Fixture event_{random_terms()};
  PlayerId newest_ = 0;
  std::set<PlayerId> active_;
  std::set<Pair> met_;
  std::map<PlayerId, int> byes_;
  std::set<std::set<PlayerId>> fields_;  // Of the rounds.
  std::map<PlayerId, int> balance_;
  std::map<Place, std::pair<BySide<PlayerId>, GameResult>> results_;
};

TEST_CASE("nobody meets twice, every result counts once, and the table equals a recount") {
  const char* asked = std::getenv("TOURNAMENTS");  // NOLINT(concurrency-mt-unsafe): there is one thread.
  const std::uint64_t count = asked != nullptr ? std::stoull(asked) : 500;
  Figures figures;
  for (std::uint64_t seed = 1; seed <= count; ++seed) {
    CAPTURE(seed);
    RandomTournament(seed, figures).run();
  }
  MESSAGE(figures.boards, " Swiss boards, ", figures.level_boards, " between equal scores; ",
          figures.lopsided_seats, " seats left a player three ahead on one side; ", figures.without_pairing,
          " tournaments ran out of pairings");
  CHECK(figures.level_boards > figures.boards * 7 / 10);
  CHECK(figures.lopsided_seats < figures.seats / 500);
  CHECK(figures.without_pairing > 0);
}

}  // namespace
}  // namespace daeguk::tournament::test
