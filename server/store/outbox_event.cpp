#include "server/store/outbox_event.hpp"

#include "server/core/overloaded.hpp"

namespace daeguk::store {

std::optional<OutboxEvent> OutboxEvent::of(const PlayerUpdate& update, const Player& player) {
  using Told = std::optional<Change>;
  const Told change = std::visit(
      Overloaded{
          [](const Rename&) -> Told { return Change::renamed; },
          [&](const FollowHost&) { return player.renamed ? Told(Change::renamed) : Told(); },
          [](const BecomeBot&) -> Told { return std::nullopt; },
          [](const SetRecovery&) -> Told { return std::nullopt; },
          [](const ResetSecrets&) -> Told { return Change::reset; },
          [](const SetBanned& ban) { return ban.banned ? Told(Change::banned) : Told(); },
          [](const Erase&) -> Told { return Change::deleted; },
          [](const SignOut& out) -> Told { return out.others ? Change::revoked : Change::signed_out; }},
      update.change);
  if (!change || (change == Change::revoked && player.ended_tokens.empty())) return std::nullopt;
  return OutboxEvent{player.id, *change, player.nickname, player.ended_tokens};
}

}  // namespace daeguk::store
