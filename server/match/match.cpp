#include "server/match/match.hpp"

#include <algorithm>
#include <utility>

namespace daeguk::match {
namespace {

// Where in the journal the moves are that no takeback undoes.
std::vector<std::size_t> standing_moves(std::span<const Entry> journal) {
  std::vector<std::size_t> line;
  for (std::size_t at = 0; at < journal.size(); ++at) {
    if (std::holds_alternative<Moved>(journal[at].event)) line.push_back(at);
    if (const auto* rewound = std::get_if<Rewound>(&journal[at].event))
      line.resize(line.size() - std::min<std::size_t>(rewound->plies, line.size()));
  }
  return line;
}

}  // namespace

Match::Match(Terms terms, const Limits& limits) : terms_(std::move(terms)), limits_(&limits) {
  if (!terms_.clock) return;
  for (const Side side : both_sides) {
    seats_[side].clock = terms_.clock->fresh();
    seats_[side].lag_quota = LagQuota(*terms_.clock);
  }
}

Expected<Match> Match::open(Terms terms, const Limits& limits) {
  Match match(std::move(terms), limits);
  if (auto objection = match.open_table()) return Refusal{Code::bad_position, std::move(objection->why)};
  return match;
}

Expected<Match> Match::replay(Terms terms, std::span<const Entry> journal, const Limits& limits, Tick now) {
  const auto damaged = [](const std::string& where) {
    return Refusal{Code::unavailable, "this match's stored history is damaged at " + where};
  };
  auto match = open(std::move(terms), limits);
  if (!match) return damaged("its start: " + match.error().message);
  match->journal_.reserve(journal.size());
  const std::vector<std::size_t> standing = standing_moves(journal);
  for (const Entry& entry : journal) {
    match->skips_move_ = !std::ranges::binary_search(standing, match->journal_.size());
    if (!match->apply(entry, now)) return damaged("entry " + std::to_string(match->journal_.size()));
  }
  match->skips_move_ = false;
  return match;
}

rules::Start Match::start() const {
  rules::Start start{.rules = terms_.rules, .position = terms_.position};
  if (terms_.handicap) start.handicap = *terms_.handicap;
  for (const Side side : both_sides) start.setups[side] = shown_setup(side).value_or("");
  return start;
}

std::string Match::starting_position() const { return (*game().open(start()))->position(); }

std::optional<rules::Objection> Match::open_table() {
  auto table = game().open(start());
  if (!table) return table.error();
  table_ = std::move(*table);
  return std::nullopt;
}

bool Match::apply(Entry entry, Tick now) {
  if (result() != nullptr) return false;
  if (entry.clock) seats_[to_move()].clock = *entry.clock;
  seats_[to_move()].lag_quota.spend(entry.lag_credit);
  if (!std::visit([this](const auto& event) { return take(event); }, entry.event)) return false;
  if (is_announced(entry.event)) ++seq_;
  if (begins_turn(entry.event)) {
    turn_began_ = std::holds_alternative<Moved>(entry.event) ? now + table_->settle_time() : now;
    turn_stored_at_ = entry.at;
    held_ = false;
    turn_seq_ = seq_;
    postponed_ = expected_lag_ = {};
  }
  // It is most of a match's memory, so it grows by half and not by the usual double.
  if (journal_.size() == journal_.capacity()) journal_.reserve(journal_.size() + (journal_.size() / 2) + 3);
  journal_.push_back(std::move(entry));
  return true;
}

bool Match::take(const Seated& event) {
  seats_[event.side].player = event.player;
  seats_[event.side].setup = event.setup;
  return phase_ == Phase::waiting && !open_table();
}

bool Match::take(const Chose& event) {
  seats_[event.side].setup = event.setup;
  seats_[event.side].has_arrived = true;
  return phase_ == Phase::setup && !open_table();
}

bool Match::take(const Hinted& event) {
  seats_[event.side].helped = true;
  return true;
}

bool Match::take(const SetupDue& event) {
  phase_ = Phase::setup;
  choosing_ = event.side;
  return true;
}

bool Match::take(const Started& /*event*/) {
  phase_ = Phase::playing;
  return true;
}

bool Match::take(const Moved& event) {
  if (phase_ != Phase::playing || (!skips_move_ && !table_->play(event.move))) return false;
  if (skips_move_) ++skipped_;
  seats_[event.side].has_moved = seats_[event.side].has_arrived = true;
  seats_[event.side].lag_quota.refill();
  turns_.push_back(static_cast<std::uint32_t>(journal_.size()));
  ++plies_;
  // One may offer a draw and then move, but any move changes what a takeback would undo.
  if (event.last || offer_ != Offered{event.side, Offer::draw}) offer_.reset();
  if (event.last) phase_ = Phase::over;
  return true;
}

bool Match::take(const Rewound& event) {
  if (event.plies < 1 || std::cmp_greater(event.plies, plies_)) return false;
  for (int i = skipped_; i < event.plies; ++i) table_->undo();
  skipped_ = std::max(0, skipped_ - event.plies);
  if (terms_.opponent != Opponent::person) seats_[event.side].helped = true;
  offer_.reset();
  turns_.push_back(static_cast<std::uint32_t>(journal_.size()));
  plies_ -= event.plies;
  ++takebacks_;
  return true;
}

bool Match::take(const Offered& event) {
  offer_ = event;
  return phase_ == Phase::playing;
}

bool Match::take(const Declined& /*event*/) { return std::exchange(offer_, std::nullopt).has_value(); }

bool Match::take(const Ended& /*event*/) {
  offer_.reset();
  phase_ = Phase::over;
  return true;
}

bool Match::needs_attention() const {
  if (is_by_days()) return ai_to_move();
  return phase_ == Phase::setup || ai_to_move() ||
         (phase_ == Phase::playing && (terms_.clock || terms_.tournament));
}

bool Match::has_offered_this_turn(const Offered& offered) const {
  const auto this_turn = std::span(journal_).subspan(turns_.empty() ? 0 : turns_.back());
  return std::ranges::any_of(this_turn, [&](const Entry& entry) { return entry.event == Event(offered); });
}

std::optional<Side> Match::ai_side() const { return side_of(the_ai); }

std::optional<Side> Match::side_of(PlayerId player) const {
  for (const Side side : {to_move(), other(to_move())}) {
    if (seats_[side].player == player) return side;
  }
  return std::nullopt;
}

std::optional<std::string_view> Match::shown_setup(Side side) const {
  const auto& setup = seats_[side].setup;
  if (!setup || setup->empty() || !seats_[game().sets_up_first].setup) return std::nullopt;
  return *setup;
}

std::vector<std::string_view> Match::moves() const {
  std::vector<std::string_view> line;
  for (const std::size_t at : standing_moves(journal_))
    line.push_back(std::get<Moved>(journal_[at].event).move);
  return line;
}

std::vector<Utc> Match::move_times() const {
  std::vector<Utc> times;
  for (const std::size_t at : standing_moves(journal_)) times.push_back(journal_[at].at);
  return times;
}

const Moved* Match::move_at(Turn turn) const { return std::get_if<Moved>(&journal_[turns_.at(turn)].event); }

std::unique_ptr<rules::Table> Match::table_at(Turn turn) const {
  constexpr std::ptrdiff_t most_played_again = 4;
  const std::vector<std::size_t> then = standing_moves(std::span(journal_).first(turns_.at(turn)));
  const std::vector<std::size_t> now = standing_moves(journal_);
  const auto [taken_back, played_since] = std::ranges::mismatch(then, now);
  if (then.end() - taken_back > most_played_again) return nullptr;
  auto table = table_->clone();
  for (auto each = played_since; each != now.end(); ++each) table->undo();
  for (auto each = taken_back; each != then.end(); ++each) {
    if (!table->play(std::get<Moved>(journal_[*each].event).move)) return nullptr;
  }
  return table;
}

const Ended* Match::result() const {
  return journal_.empty() ? nullptr : std::get_if<Ended>(&journal_.back().event);
}

std::optional<Side> Match::running() const {
  return phase_ == Phase::playing ? std::optional(to_move()) : std::nullopt;
}

ClockReading Match::reading(Side side, Tick now) const {
  return terms_.clock->read(seats_[side].clock, running() == side ? elapsed(now) : Millis{});
}

}  // namespace daeguk::match
