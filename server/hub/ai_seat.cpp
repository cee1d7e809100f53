#include "server/hub/ai_seat.hpp"

#include <utility>

namespace daeguk::hub {

void AiSeat::follow(const match::Match& match, const Ports& ports, const std::function<void()>& ready) {
  if (match.ai_to_move() && turn_ == match.turn()) return;
  think_again();
  if (!match.ai_to_move()) return;

  const ai::Roster& roster = ai::roster(match.game());
  const ai::Level* named = roster.find(match.terms().level);
  ai::Job job{.game = &match.game(),
              .table = match.table().clone(),
              .level = named != nullptr ? named : roster.usual,
              .seed = ports.random(),
              .purpose = ai::Purpose::turn,
              .client = std::to_string(*match.seat(other(match.to_move())).player)};
  if (const auto& clock = match.terms().clock)
    job.time_cap = clock->thinking_time(match.seat(match.to_move()).clock);
  turn_ = match.turn();
  reply_after_ = job.level->reply_after;
  search_.emplace(ports.searcher, std::move(job), [this, ready](ai::Answer answer) {
    move_ = match::Play{match::the_ai, *turn_, std::move(answer.move), answer.thought};
    ready();
  });
}

std::optional<Tick> AiSeat::move_due(const match::Match& match) const {
  if (!move_ || !match.ai_to_move() || move_->turn != match.turn()) return std::nullopt;
  return match.turn_began() + reply_after_;
}

void AiSeat::think_again() {
  turn_.reset();
  search_.reset();
  move_.reset();
}

}  // namespace daeguk::hub
