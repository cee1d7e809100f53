#include "server/rooms/task.hpp"

#include <utility>

#include "server/core/overloaded.hpp"

namespace daeguk::rooms {

Expected<Work> work_for(protocol::Action action, std::optional<match::PlayerId> who, Millis lag) {
  if (const auto* watch = std::get_if<protocol::Watch>(&action)) return *watch;
  if (std::holds_alternative<protocol::Unwatch>(action)) return protocol::Unwatch{};
  if (!who && std::holds_alternative<protocol::Join>(action)) return session::nickname_first();
  if (!who) return Refusal{Code::not_a_player, "a connection with no nickname can only watch"};
  return std::visit(
      Overloaded{
          [&](protocol::Join& a) -> Work { return match::Join{*who, std::move(a.setup)}; },
          [&](protocol::Setup& a) -> Work { return match::Choose{*who, std::move(a.setup)}; },
          [&](protocol::Move& a) -> Work { return match::Play{*who, a.turn, std::move(a.move), {}, lag}; },
          [&](protocol::Takeback& a) -> Work { return match::TakeBack{*who, a.turn}; },
          [&](protocol::Draw& a) -> Work { return match::OfferDraw{*who, a.turn}; },
          [&](protocol::Accept& a) -> Work { return match::Accept{*who, a.turn, a.offer}; },
          [&](protocol::Decline& a) -> Work { return match::Decline{*who, a.offer}; },
          [&](protocol::DeclineChallenge&) -> Work { return match::DeclineChallenge{*who}; },
          [&](protocol::Claim&) -> Work { return match::ClaimWin{*who}; },
          [&](protocol::Resign&) -> Work { return match::Resign{*who}; },
          [&](protocol::Abort&) -> Work { return match::Abort{*who}; },
          [](auto& no_command) -> Work { return std::move(no_command); },
      },
      action);
}

void Task::refuse(const Refusal& refusal) const {
  responder.refuse(refusal);
  if (then) then(refusal);
}

}  // namespace daeguk::rooms
