#include "server/rooms/ai_player.hpp"

#include <utility>

namespace daeguk::rooms {
namespace {

const engine::Level& level_of(const match::Match& match) {
  const engine::Levels& levels = engine::levels_of(match.game());
  const engine::Level* named = levels.find(match.terms().level);
  return named != nullptr ? *named : *levels.usual;
}

}  // namespace

void AiPlayer::update(const match::Match& match, const std::function<void()>& ready) {
  const bool playing = match.phase() == match::Phase::playing;
  if (playing && turn_ == match.turn()) return;
  reset();
  if (match.ai_to_move()) {
    think(match, ready);
  } else if (playing && session_key_) {
    turn_ = match.turn();
    search_.emplace(searcher_, job_for(match, analysis::Purpose::pondering), [](const analysis::Answer&) {});
  }
}

void AiPlayer::think(const match::Match& match, const std::function<void()>& ready) {
  if (!session_key_ && level_of(match).ponders()) session_key_ = random_();
  analysis::Job job = job_for(match, analysis::Purpose::turn);
  job.seed = random_();
  if (const auto& clock = match.terms().clock)
    job.time_cap = clock->thinking_time(match.seat(match.to_move()).clock);
  turn_ = match.turn();
  reply_after_ = job.level->reply_after;
  search_.emplace(searcher_, std::move(job), [this, ready](analysis::Answer answer) {
    move_ = match::Play{match::the_ai, *turn_, std::move(answer.move), answer.thought};
    ready();
  });
}

analysis::Job AiPlayer::job_for(const match::Match& match, analysis::Purpose purpose) const {
  return {.game = &match.game(),
          .table = match.table().clone(),
          .level = &level_of(match),
          .purpose = purpose,
          .client = std::to_string(*match.seat(other(*match.ai_side())).player),
          .session_key = session_key_};
}

std::optional<Tick> AiPlayer::move_due(const match::Match& match) const {
  if (!move_ || !match.ai_to_move() || move_->turn != match.turn()) return std::nullopt;
  return match.turn_began() + reply_after_;
}

void AiPlayer::reset() {
  turn_.reset();
  search_.reset();
  move_.reset();
}

}  // namespace daeguk::rooms
