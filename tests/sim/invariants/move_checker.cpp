#include "tests/sim/invariants/move_checker.hpp"

#include <algorithm>
#include <utility>

namespace daeguk::sim {
namespace {

// The AI is charged for its search, which it reports itself.
bool runs_a_persons_clock(const History& match) {
  return match.control && match.playing() && match.due() != 0;
}

bool is_flag(const JournalRow& row) { return row.kind == "ended" && row.left == TimeLeft{}; }

// The mover's time in all, after a move that took so long.
Millis allowance_after(const History& match, Millis spent) {
  const auto& [main, periods] = match.left[match.table->to_move()];
  const Millis byoyomi = match.control->byoyomi;
  spent = std::max(spent, Millis{});
  if (spent >= match.allowance()) return {};
  if (spent < main) return match.allowance() - spent + match.control->increment;
  return (periods - (spent - main) / byoyomi) * byoyomi;
}

}  // namespace

Referee::Notes& Referee::notes_on(const History& match) {
  Notes& notes = notes_[match.key];
  notes.match = &match;
  return notes;
}

bool Referee::sent(const Request& request, PlayerId player) {
  const History& match = *request.match;
  const Tick now = timeline_.tick();
  Notes& notes = notes_on(match);
  note_coincidence(notes, request, player);
  if (request.type != "move") return false;
  Attempts& attempts =
      notes.moves.try_emplace({*request.turn, player, request.move}, Attempts{0, now}).first->second;
  ++attempts.unanswered;
  attempts.last = now;
  return request.turn == match.turn() && match.due() == player && match.allows(request.move) &&
         (!match.control || now < notes.began + match.allowance());
}

void Referee::replied(const Request& request, PlayerId player, std::string_view code) {
  Notes& notes = notes_on(*request.match);
  if (request.type == "move") --notes.moves.at({*request.turn, player, request.move}).unanswered;
  // Whoever was refused must have their whole turn from here.
  if (code == "unavailable") notes.began = timeline_.tick();
}

void Referee::note_coincidence(Notes& notes, const Request& request, PlayerId player) {
  const History& match = *notes.match;
  const Tick now = timeline_.tick();
  if (std::exchange(notes.instant, now) != now) {
    notes.joiners.clear();
    if (notes.runners.size() < 3) notes.runners.clear();
  }
  if (request.type == "join" && match.waiting() && !match.seats(player) &&
      notes.joiners.insert(player).second && notes.joiners.size() == 2) {
    census_.count(Seen::two_joins);
  }
  // The flag falls in this instant, or in the next, while the first of the others is on its way to the disk.
  const auto flag = flag_time(match);
  if ((flag != now && flag != now + 1ms) || !match.seats(player)) return;
  if (request.type == "resign") notes.runners.insert(Seen::race_to_resignation);
  if (request.turn != match.turn()) return;
  if (request.type == "move" && match.would_end(request.move)) notes.runners.insert(Seen::race_to_mate);
  if (match.alone() ? request.type == "takeback"
                    : request.type == "accept" && match.offer && match.offer->text == "takeback")
    notes.runners.insert(Seen::race_to_takeback);
}

void Referee::witness(const History& match, const JournalRow& row) {
  timeline_.note("stored in ", match.id, ": ", row.kind, ' ', row.text);
  Notes& notes = notes_on(match);
  notes.fresh = true;
  witness_race(notes, row);
  if (row.kind == "moved") witness_move(notes, row);
  notes.new_turn |= row.kind == "started" || row.kind == "moved" || row.kind == "rewound";
  if (row.kind != "ended") return;
  census_.count(match.result->why_not.empty() ? Seen::counted_result : Seen::uncounted_result);
  if (is_flag(row) && runs_a_persons_clock(match)) {
    const Millis early = notes.began + match.allowance() - timeline_.tick();
    require(early <= Millis{}, "a flag falls ", early.count(), " ms early in match ", match.id);
  }
}

void Referee::witness_move(Notes& notes, const JournalRow& row) {
  const History& match = *notes.match;
  const PlayerId player = match.players[*row.side].value_or(0);
  census_.count(player == 0 ? Seen::ai_move : Seen::move);
  if (player == 0) return;
  const auto asked = notes.moves.find({match.turn(), player, row.text});
  require(asked != notes.moves.end() && asked->second.unanswered > 0, "match ", match.id, " stores ",
          row.text, ", which was refused or never sent");
  if (!runs_a_persons_clock(match)) return;
  require(row.left.has_value(), "a move in match ", match.id, " stops no clock");
  const auto& [unanswered, first, last] = asked->second;
  const Millis kept = row.left->main + (row.left->periods * match.control->byoyomi);
  require(kept >= allowance_after(match, last - notes.began), "a move in match ", match.id,
          " is charged for more than its player took");
  const auto flag = flag_time(match);
  if (!flag) return;
  require(first < *flag && kept <= allowance_after(match, first - notes.began), "a move in match ", match.id,
          " is charged for less than its player took");
  if (timeline_.tick() >= *flag) census_.count(Seen::move_beat_flag);
}

void Referee::witness_race(Notes& notes, const JournalRow& row) {
  if (row.kind != "moved" && row.kind != "rewound" && row.kind != "ended") return;
  if (std::exchange(notes.runners, {}).size() < 3) return;
  if (row.kind == "ended") {
    census_.count(is_flag(row) ? Seen::race_to_flag : Seen::race_to_resignation);
  } else {
    census_.count(row.kind == "moved" ? Seen::race_to_mate : Seen::race_to_takeback);
  }
}

void Referee::answering() {
  int matches = 0;
  for (auto& [key, notes] : notes_) {
    if (notes.fresh) ++matches;
    if (!std::exchange(notes.new_turn, false)) continue;
    const History& match = *notes.match;
    const bool after_move = match.rows.back().kind == "moved";
    notes.began = timeline_.tick() + (after_move ? match.table->settle_time() : Millis{});
    notes.exact = true;
  }
  if (matches > 1) census_.count(Seen::shared_commit);
}

void Referee::answered() {
  for (auto& [key, notes] : notes_) {
    notes.fresh = false;
    notes.told = notes.match->seq();
  }
}

void Referee::disturbed() {
  for (auto& [key, notes] : notes_) {
    notes.began = std::min(notes.began, timeline_.tick());
    notes.exact = false;
  }
}

void Referee::restarted() {
  for (auto& [key, notes] : notes_)
    notes = {.match = notes.match, .began = timeline_.tick(), .told = notes.match->seq()};
}

std::optional<Tick> Referee::flag_time(const History& match) const {
  const Notes& notes = notes_.at(match.key);
  if (!notes.exact || notes.new_turn || !runs_a_persons_clock(match)) return std::nullopt;
  return notes.began + match.allowance();
}

std::int64_t Referee::told(const History& match) const { return notes_.at(match.key).told; }

void Referee::require_flags_fallen() const {
  for (const auto& [key, notes] : notes_) {
    const auto flag = flag_time(*notes.match);
    require(!flag || timeline_.tick() <= *flag, "a flag has not fallen in match ", notes.match->id);
  }
}

}  // namespace daeguk::sim
