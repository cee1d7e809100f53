#include "server/analysis/hints.hpp"

#include <utility>

#include "server/match/decide.hpp"

namespace daeguk::analysis {

std::optional<Refusal> Hints::request(const session::Responder& responder, match::PlayerId player,
                                      const match::Match& match, Now now, Found found) {
  const engine::Levels& levels = engine::levels_of(match.game());
  const match::TakeHint take{player, match.turn()};
  if (const auto allowed = match::decide(match, take, now); !allowed) return allowed.error();
  auto ticket = limiter_.admit(responder.client->address, *levels.hints);
  if (!ticket) return ticket.error();
  Job job{.game = &match.game(),
          .table = match.table().clone(),
          .level = levels.hints,
          .seed = random_(),
          .time_cap = levels.hint_time,
          .purpose = Purpose::advice,
          .client = responder.client->address};
  const auto hint = pending_.insert(pending_.end(), {responder, take, std::move(*ticket)});
  hint->search.emplace(searcher_, std::move(job),
                       [this, hint, take, found = std::move(found)](Answer answer) {
                         session::Responder waiting = std::move(hint->responder);
                         pending_.erase(hint);
                         found(std::move(waiting), take, std::move(answer.move));
                       });
  return std::nullopt;
}

void Hints::drop_stale(const match::Match& match, Now now) {
  pending_.remove_if([&](const Pending& hint) {
    if (!hint.responder.connected()) return true;
    const auto allowed = match::decide(match, hint.take, now);
    if (!allowed) hint.responder.refuse(allowed.error());
    return !allowed;
  });
}

}  // namespace daeguk::analysis
