#include "server/tournament/decide.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "server/match/decide.hpp"
#include "server/tournament/pairing.hpp"

namespace daeguk::tournament {
namespace {

// These bound the journal, which every decision reads whole.
constexpr int most_joins = 5;
constexpr std::size_t entrants_per_place = 3;
constexpr std::size_t spare_acts = 200;  // Beyond two for each board.

Refusal not_allowed(std::string why) { return {Code::not_allowed, std::move(why)}; }

}  // namespace

void Decider::hear(const News& news) {
  for (const MatchMade& made : news.made) {
    const Board* board = tournament_.board(made.place);
    if (board == nullptr || board->match) continue;
    if (board->result) superseded_.push_back(made.match);
    add(made);
  }
  for (const auto& [place, ended] : news.ended) {
    const Board* board = tournament_.board(place);
    if (board != nullptr && !board->result) add(Scored{place, tournament::result_of(ended), Source::match});
  }
  for (const PlayerId player : news.barred) {
    const Entrant* entrant = tournament_.entrant(player);
    const bool unheard =
        entrant != nullptr && (entrant->is_active() || entrant->departure == Departure::withdrew);
    if (unheard && !tournament_.ending()) expel(player, Departure::barred);
  }
  finish_if_complete();
}

std::optional<Refusal> Decider::decide(const Command& command) {
  const bool is_players =
      std::holds_alternative<Join>(command.action) || std::holds_alternative<Leave>(command.action);
  if (!is_players && command.by != tournament_.terms().organiser)
    return Refusal{Code::not_a_player, "only the organiser may do that"};
  auto refusal = std::visit([&](const auto& action) { return take(command.by, action); }, command.action);
  if (!refusal) finish_if_complete();
  return refusal;
}

void Decider::expire() {
  if (const auto due = deadline(); !due || now_ < *due) return;
  tournament_.next_round_at() ? begin_round() : add(Finished{Ending::abandoned});
}

std::optional<Utc> Decider::deadline() const {
  if (unless_between_rounds()) return std::nullopt;
  return tournament_.next_round_at().value_or(tournament_.changed_at() + limits_.abandoned_after);
}

Decider::Refused Decider::take(PlayerId player, const Join& join) {
  const Entrant* known = tournament_.entrant(player);
  if (auto refusal = unless_unfinished()) return refusal;
  if (known != nullptr && known->is_active()) return std::nullopt;
  if (auto refusal = refuse_setup(tournament_.terms().matches, join.setup)) return refusal;
  if (last_round_has_begun()) return not_allowed("the last round has begun");
  if (known != nullptr && known->departure != Departure::withdrew)
    return not_allowed("you have been removed from this tournament");
  if (known != nullptr && known->joins >= most_joins)
    return not_allowed("a player may join a tournament " + std::to_string(most_joins) + " times");
  if (auto refusal = known != nullptr && known->is_listed() ? std::nullopt : unless_room_for_one_more())
    return refusal;
  add(Joined{player, join.rating, join.setup});
  return std::nullopt;
}

// Their match in this round goes on.
Decider::Refused Decider::take(PlayerId player, const Leave& /*leave*/) {
  const Entrant* entrant = tournament_.entrant(player);
  if (entrant == nullptr) return Refusal{Code::not_a_player, "you are not in this tournament"};
  if (!entrant->is_active()) return std::nullopt;
  if (auto refusal = unless_unfinished()) return refusal;
  add(Left{player, Departure::withdrew});
  return std::nullopt;
}

Decider::Refused Decider::take(PlayerId /*organiser*/, const NextRound& next) {
  const int begun = tournament_.round_count();
  if (next.round && *next.round >= 1 && *next.round <= begun) return std::nullopt;
  if (auto refusal = unless_between_rounds()) return refusal;
  if (next.round && *next.round != begun + 1)
    return not_allowed("the next round is " + std::to_string(begun + 1));
  if (begun == 0 && tournament_.active_count() < 2) return not_allowed("a tournament needs two players");
  begin_round();
  return std::nullopt;
}

Decider::Refused Decider::take(PlayerId /*organiser*/, const EnterResult& entered) {
  const Board* board = tournament_.board(entered.place);
  if (board == nullptr) {
    return Refusal{Code::bad_request, "there is no board " + std::to_string(entered.place.board) +
                                          " in round " + std::to_string(entered.place.round)};
  }
  const auto result = result_of(entered);
  if (!result) return result.error();
  if (board->result == *result) return std::nullopt;
  if (tournament_.acts().size() >= spare_acts + tournament_.entrants().size() * tournament_.rounds().size())
    return not_allowed("this tournament's results have been changed too often");
  overrule({entered.place, *result, Source::organiser});
  return std::nullopt;
}

Decider::Refused Decider::take(PlayerId /*organiser*/, const Remove& remove) {
  const Entrant* entrant = tournament_.entrant(remove.player);
  if (entrant == nullptr)
    return Refusal{Code::no_such_player, in_quotes(remove.nickname) + " is not in this tournament"};
  if (entrant->departure == Departure::removed) return std::nullopt;
  if (auto refusal = unless_unfinished()) return refusal;
  expel(remove.player, Departure::removed);
  return std::nullopt;
}

Decider::Refused Decider::take(PlayerId /*organiser*/, const End& /*end*/) {
  if (tournament_.ending()) return std::nullopt;
  if (auto refusal = unless_between_rounds()) return refusal;
  add(Finished{Ending::organiser});
  return std::nullopt;
}

Decider::Refused Decider::unless_unfinished() const {
  return tournament_.ending() ? Refused(not_allowed("the tournament is over")) : std::nullopt;
}

Decider::Refused Decider::unless_between_rounds() const {
  const std::vector<Place> open = tournament_.open_boards();
  if (open.empty()) return unless_unfinished();
  return Refusal{Code::match_in_play, "board " + std::to_string(open.front().board) + " of round " +
                                          std::to_string(open.front().round) + " has no result yet"};
}

Decider::Refused Decider::unless_room_for_one_more() const {
  const bool is_swiss = tournament_.terms().format == Format::swiss;
  const std::size_t most =
      std::min(limits_.max_tournament_players, is_swiss ? Limits::none : most_round_robin_players);
  const std::vector<Entrant>& all = tournament_.entrants();
  if (std::cmp_less(std::ranges::count_if(all, &Entrant::is_listed), most) &&
      all.size() < entrants_per_place * most)
    return std::nullopt;
  return Refusal{Code::match_full, "this tournament has room for " + std::to_string(most) + " players",
                 most == limits_.max_tournament_players ? "max-tournament-players" : ""};
}

Expected<GameResult> Decider::result_of(const EnterResult& entered) const {
  const match::Terms& terms = tournament_.terms().matches;
  const auto bad = [](const char* why) { return Refusal{Code::bad_request, why}; };
  GameResult result{.kind = entered.kind};
  for (const Side side : both_sides) {
    if (entered.winner == terms.game->sides[side]) result.winner = side;
  }
  if (entered.winner && !result.winner)
    return not_one_of("winner", *entered.winner, listed(terms.game->sides.values));
  if (result.kind == ResultKind::draw && !terms.game->is_drawable(terms.rules))
    return bad("these rules have no draws");
  if (result.kind == ResultKind::points && !terms.game->has_point_wins)
    return bad("this game has no wins on points");
  if (result.kind == ResultKind::draw && result.winner) return bad(R"(a draw has no "winner")");
  if (result.kind != ResultKind::draw && result.kind != ResultKind::forfeit && !result.winner)
    return bad(R"("winner" is missing)");
  return result;
}

void Decider::add(Event event) {
  if (!tournament_.apply(entries_.emplace_back(Entry{now_, std::move(event)})))
    throw std::logic_error("a tournament refused its own decision");
}

void Decider::overrule(const Scored& scored) {
  const Board& board = *tournament_.board(scored.place);
  if (board.match && !board.result) superseded_.push_back(*board.match);
  add(scored);
}

void Decider::expel(PlayerId player, Departure why) {
  add(Left{player, why});
  for (const Place place : tournament_.open_boards()) {
    for (const Side side : both_sides) {
      if (tournament_.board(place)->players[side] == player)
        overrule({place, {other(side), ResultKind::forfeit}, Source::removal});
    }
  }
}

void Decider::begin_round() {
  const bool is_swiss = tournament_.terms().format == Format::swiss;
  const auto pairing = is_swiss ? pair_swiss(tournament_) : pair_round_robin(tournament_);
  if (!pairing) {
    add(Finished{Ending::no_pairing});
    return;
  }
  add(RoundBegan{});
  for (const BySide<PlayerId>& players : pairing->boards) add(Paired{players});
  for (const PlayerId player : pairing->byes) add(ByeGiven{player});
}

bool Decider::last_round_has_begun() const {
  if (tournament_.round_count() == tournament_.planned_rounds()) return true;
  return tournament_.terms().format == Format::round_robin && tournament_.round_count() > 0 &&
         !pair_round_robin(tournament_);
}

void Decider::finish_if_complete() {
  if (tournament_.status() == Status::playing && tournament_.open_boards().empty() && last_round_has_begun())
    add(Finished{Ending::complete});
}

GameResult result_of(const match::Ended& ended) {
  if (ended.reason == match::aborted || ended.reason == match::no_show)
    return {ended.winner, ResultKind::forfeit};
  if (!ended.winner) return {std::nullopt, ResultKind::draw};
  return {ended.winner, ended.victory == rules::Victory::points ? ResultKind::points : ResultKind::complete};
}

std::vector<MatchOrder> matches_to_make(const Tournament& tournament, const std::string& id) {
  std::vector<MatchOrder> orders;
  for (const Place place : tournament.open_boards()) {
    const Board& board = *tournament.board(place);
    if (board.match) continue;
    MatchOrder& order = orders.emplace_back(MatchOrder{tournament.terms().matches});
    order.terms.tournament = {id, place.round, place.board, tournament.terms().no_show};
    for (const Side side : both_sides)
      order.seats.seats[side] = {board.players[side], tournament.entrant(board.players[side])->setup};
  }
  return orders;
}

}  // namespace daeguk::tournament
