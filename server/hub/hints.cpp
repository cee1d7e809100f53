#include "server/hub/hints.hpp"

#include <utility>

#include "server/match/decide.hpp"

namespace daeguk::hub {

void Hints::ask(const Responder& responder, match::PlayerId player, const match::Match& match, Now now,
                SearchLimiter& limiter, const Ports& ports, Found found) {
  const engine::Levels& levels = engine::levels_of(match.game());
  const match::TakeHint take{player, match.turn()};
  const auto allowed = match::decide(match, take, now);
  auto ticket = allowed ? limiter.admit(responder.client->address, *levels.hints) : allowed.error();
  if (!ticket) {
    responder.refuse(ticket.error());
    return;
  }
  analysis::Job job{.game = &match.game(),
                    .table = match.table().clone(),
                    .level = levels.hints,
                    .seed = ports.random(),
                    .time_cap = levels.hint_time,
                    .purpose = analysis::Purpose::advice,
                    .client = responder.client->address};
  const auto hint = pending_.emplace(pending_.end());
  hint->responder = responder;
  hint->take = take;
  hint->ticket = std::move(*ticket);
  hint->search.emplace(ports.searcher, std::move(job),
                       [this, hint, take, found = std::move(found)](analysis::Answer answer) {
                         Responder requester = std::move(hint->responder);
                         pending_.erase(hint);
                         found(std::move(requester), take, std::move(answer.move));
                       });
}

void Hints::follow(const match::Match& match, Now now) {
  pending_.remove_if([&](const Pending& hint) {
    if (!hint.responder.present()) return true;
    const auto allowed = match::decide(match, hint.take, now);
    if (!allowed) hint.responder.refuse(allowed.error());
    return !allowed;
  });
}

}  // namespace daeguk::hub
