#include "server/gateway/tournament_service.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "server/gateway/unattended.hpp"

namespace daeguk::gateway {
namespace {

constexpr int most_conflicts = 8;
// Other matches' endings wait for the transaction that makes them.
constexpr std::size_t most_made_at_once = 16;

void write_progress(JsonWriter& out, const store::TournamentProgress& progress) {
  out.field("status", tournament::status_names[progress.status]).field("round", progress.round);
  if (progress.ending) out.field("ended", tournament::ending_names[*progress.ending]);
}

}  // namespace

TournamentService::TournamentService(const Dependencies& dependencies, const protocol::Defaults& defaults,
                                     TimerQueue& timers, MatchRouter& router)
    : dependencies_(dependencies),
      defaults_(defaults),
      router_(router),
      poll_timer_(timers, [this] { poll(); }) {
  poll_timer_.set(now().tick);
}

TournamentService::Refused TournamentService::serve(const session::Responder& responder,
                                                    const protocol::CreateTournament& create) {
  auto terms = protocol::resolve_tournament(create, *responder.client->player, defaults_, now().utc);
  if (!terms) return terms.error();
  const std::string id = identity::new_match_id(dependencies_.random);
  dependencies_.tournaments.create_tournament(
      id, std::move(*terms), guard_.wrap([responder, id](const Expected<Nothing>& stored) {
        stored ? responder.ok([&](JsonWriter& out) { out.field("tournament", id); })
               : responder.refuse(stored.error());
      }));
  return std::nullopt;
}

TournamentService::Refused TournamentService::serve(const session::Responder& responder,
                                                    protocol::TournamentRequest request) {
  const std::string& id = request.tournament;
  if (!identity::could_be_match_id(id)) return store::no_such_tournament(id);
  const auto [pass, is_new] = passes_.try_emplace(id);
  (is_new ? pass->second.batch : pass->second.next)
      .push_back({responder, {*responder.client->player, std::move(request.action)}});
  if (is_new) advance(id);
  return std::nullopt;
}

void TournamentService::poll() {
  dependencies_.tournaments.due_tournaments(
      now().utc, guard_.wrap([this](const Expected<store::DueTournaments>& due) {
        constexpr Millis retry = std::chrono::seconds(5);
        if (!due) {
          poll_timer_.set_by(now().tick + retry);  // The store has reported it.
          return;
        }
        poll_timer_.set_by(now().tick + (due->any_in_play || !due->ids.empty() ? poll_in_play : poll_idle));
        for (const std::string& id : due->ids) {
          if (passes_.try_emplace(id).second) advance(id);
        }
      }));
}

void TournamentService::advance(const std::string& id) {
  std::vector<tournament::Command> commands;
  std::ranges::transform(passes_.at(id).batch, std::back_inserter(commands), &Waiting::command);
  dependencies_.tournaments.advance_tournament(
      id, std::move(commands), now().utc,
      guard_.wrap(
          [this, id](Expected<store::TournamentProgress> progress) { advanced(id, std::move(progress)); }));
}

void TournamentService::advanced(const std::string& id, Expected<store::TournamentProgress> progress) {
  Pass& pass = passes_.at(id);
  if (!progress) {
    const bool conflict = progress.error().code == Code::stale_turn;
    if (conflict && ++pass.conflicts < most_conflicts) {
      advance(id);
      return;
    }
    // The commit may have been stored, and have begun a round.
    if (is_outage(progress.error().code)) poll_timer_.set_by(now().tick + poll_in_play);
    finish(id, conflict ? Refusal{Code::busy, progress.error().message} : progress.error());
    return;
  }
  pass.progress = std::move(*progress);
  if (pass.progress.status == tournament::Status::playing) poll_timer_.set_by(now().tick + poll_in_play);
  for (const std::string& match : pass.progress.withdrawn) router_.withdraw(match);
  std::ranges::reverse(pass.progress.to_make);
  pass.progress.to_make.empty() ? finish(id) : make_matches(id);
}

// One that fails is still missing when the tournament is next due.
void TournamentService::make_matches(const std::string& id) {
  Pass& pass = passes_.at(id);
  const auto made = guard_.wrap([this, id](const Expected<std::string>& /*match*/) {
    Pass& same = passes_.at(id);
    if (--same.being_made == 0) same.progress.to_make.empty() ? finish(id) : make_matches(id);
  });
  std::vector<tournament::MatchOrder>& orders = pass.progress.to_make;
  pass.being_made = std::min(orders.size(), most_made_at_once);
  for (std::size_t count = pass.being_made; count > 0; --count) {
    auto commit = first_commit(orders.back().terms, orders.back().seats, dependencies_);
    orders.pop_back();
    commit ? create_unattended(std::move(*commit), router_, dependencies_.metrics, made)
           : made(commit.error());
  }
}

void TournamentService::finish(const std::string& id, const std::optional<Refusal>& failure) {
  Pass done = std::move(passes_.extract(id).mapped());
  if (!done.next.empty()) {
    passes_[id].batch = std::move(done.next);
    advance(id);
  }
  for (std::size_t index = 0; index < done.batch.size(); ++index) {
    const session::Responder& responder = done.batch[index].responder;
    const std::optional<Refusal>& refusal = failure ? failure : done.progress.refusals[index];
    refusal ? responder.refuse(*refusal)
            : responder.ok([&](JsonWriter& out) { write_progress(out, done.progress); });
  }
}

}  // namespace daeguk::gateway
