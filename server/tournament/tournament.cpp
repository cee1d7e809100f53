#include "server/tournament/tournament.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace daeguk::tournament {

Expected<Tournament> Tournament::replay(Terms terms, std::span<const Entry> journal) {
  Tournament tournament(std::move(terms));
  for (std::size_t n = 0; n < journal.size(); ++n) {
    if (!tournament.apply(journal[n]))
      return Refusal{Code::unavailable,
                     "this tournament's stored history is damaged at entry " + std::to_string(n)};
  }
  return tournament;
}

bool Tournament::apply(const Entry& entry) {
  changed_at_ = entry.at;
  return std::visit([this](const auto& event) { return take(event); }, entry.event);
}

bool Tournament::take(const Joined& event) {
  const auto [known, is_new] = indexes_.try_emplace(event.player, entrants_.size());
  if (is_new) {
    entrants_.push_back({event.player, event.rating, event.setup});
    return true;
  }
  Entrant& entrant = entrants_[known->second];
  entrant.setup = event.setup;
  ++entrant.joins;
  return std::exchange(entrant.departure, std::nullopt) == Departure::withdrew;
}

bool Tournament::take(const Left& event) {
  if (entrant(event.player) == nullptr) return false;
  entrants_[index_of(event.player)].departure = event.why;
  if (event.why == Departure::removed) acts_.push_back({changed_at_, event});
  return true;
}

bool Tournament::take(const RoundBegan& /*event*/) {
  if (ending_ || !open_boards().empty()) return false;
  if (rounds_.empty()) starters_ = active_count();
  rounds_.emplace_back();
  return true;
}

bool Tournament::take(const Paired& event) {
  if (!enter_round(event.players[Side::first]) || !enter_round(event.players[Side::second])) return false;
  rounds_.back().boards.push_back({event.players});
  return true;
}

bool Tournament::take(const ByeGiven& event) {
  if (!enter_round(event.player)) return false;
  rounds_.back().byes.push_back(event.player);
  return true;
}

bool Tournament::enter_round(PlayerId player) {
  if (rounds_.empty() || entrant(player) == nullptr) return false;
  entrants_[index_of(player)].in_a_round = true;
  return true;
}

bool Tournament::take(const MatchMade& event) {
  return board(event.place) != nullptr && !std::exchange(board_at(event.place).match, event.match);
}

bool Tournament::take(const Scored& event) {
  if (board(event.place) == nullptr) return false;
  Board& scored = board_at(event.place);
  if (event.source == Source::organiser) acts_.push_back({changed_at_, event, scored.result});
  if (!scored.result) last_result_at_ = changed_at_;
  scored.result = event.result;
  scored.source = event.source;
  return true;
}

bool Tournament::take(const Finished& event) {
  if (event.why == Ending::organiser) acts_.push_back({changed_at_, event});
  return !std::exchange(ending_, event.why);
}

Status Tournament::status() const {
  if (ending_) return Status::over;
  return rounds_.empty() ? Status::open : Status::playing;
}

const Entrant* Tournament::entrant(PlayerId player) const {
  return indexes_.contains(player) ? &entrants_[index_of(player)] : nullptr;
}

const Board* Tournament::board(Place place) const {
  if (place.round < 1 || place.round > round_count()) return nullptr;
  const std::vector<Board>& boards = rounds_[place.round - 1].boards;
  return place.board >= 1 && place.board <= std::ssize(boards) ? &boards[place.board - 1] : nullptr;
}

int Tournament::active_count() const {
  return static_cast<int>(std::ranges::count_if(entrants_, &Entrant::is_active));
}

// By default, a Swiss has as many rounds as a knockout would.
std::optional<int> Tournament::planned_rounds() const {
  if (terms_.rounds || terms_.format == Format::round_robin) return terms_.rounds;
  const int players = std::max(rounds_.empty() ? active_count() : starters_, 2);
  return static_cast<int>(std::bit_width(static_cast<unsigned>(players - 1)));
}

std::vector<Place> Tournament::open_boards() const {
  std::vector<Place> open;
  for (Place place{round_count(), 1}; board(place) != nullptr; ++place.board) {
    if (!board(place)->result) open.push_back(place);
  }
  return open;
}

std::optional<Utc> Tournament::next_round_at() const {
  if (!terms_.pause || status() != Status::playing || !open_boards().empty()) return std::nullopt;
  return last_result_at_ + *terms_.pause;
}

}  // namespace daeguk::tournament
