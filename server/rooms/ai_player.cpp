#include "server/rooms/ai_player.hpp"

#include <algorithm>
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
  if (playing && thinking_ && thinking_->turn == match.turn()) return;
  reset();
  if (match.ai_to_move()) {
    think(match, ready);
  } else if (playing && session_key_) {
    thinking_ = std::make_unique<Thinking>(Thinking{match.turn()});
    thinking_->search.emplace(searcher_, job_for(match, analysis::Purpose::pondering),
                              [](const analysis::Answer&) {});
  }
}

void AiPlayer::think(const match::Match& match, const std::function<void()>& ready) {
  if (!session_key_ && level_of(match).ponders()) session_key_ = random_();
  analysis::Job job = job_for(match, analysis::Purpose::turn);
  job.seed = random_();
  if (const auto& clock = match.terms().clock)
    job.time_cap = clock->thinking_time(match.seat(match.to_move()).clock);
  thinking_ = std::make_unique<Thinking>(Thinking{match.turn(), job.level->reply_after});
  const Millis longest_wait = job.time_cap.value_or(Millis::max());
  thinking_->search.emplace(searcher_, std::move(job), [this, ready, longest_wait](analysis::Answer answer) {
    thinking_->reply_after = std::max(thinking_->reply_after, std::min(answer.thinking_time, longest_wait));
    thinking_->move = match::Play{match::the_ai, thinking_->turn, std::move(answer.move), answer.thought};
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
  if (!thinking_ || !thinking_->move || !match.ai_to_move() || thinking_->turn != match.turn())
    return std::nullopt;
  return match.turn_began() + thinking_->reply_after;
}

}  // namespace daeguk::rooms
