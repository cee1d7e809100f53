#include "server/analysis/engine_sessions.hpp"

#include <algorithm>

namespace daeguk::analysis {

engine::SearchResult EngineSessions::run(const Job& job, const engine::Strength& strength,
                                         const std::stop_token& stop) {
  const engine::Engine& engine = engine::engine_for(*job.game);
  if (job.purpose == Purpose::hint) return engine.hint(*job.table, strength, job.seed, stop);
  if (!job.session_key) return engine.think(*job.table, strength, job.seed, stop);

  const std::shared_ptr<Slot> slot = slot_of(*job.session_key);
  const bool pondering = job.purpose == Purpose::pondering;
  // Pondering that its own turn has overtaken must not hold a worker until that turn is done.
  const auto lock =
      pondering ? std::unique_lock(slot->in_use, std::try_to_lock) : std::unique_lock(slot->in_use);
  if (!lock) return {};
  if (!slot->session) slot->session = engine.new_session();
  if (!pondering) return slot->session->think(*job.table, strength, job.seed, stop);
  slot->session->ponder(*job.table, strength, stop);
  return {};
}

std::shared_ptr<EngineSessions::Slot> EngineSessions::slot_of(std::uint64_t session_key) {
  const std::scoped_lock lock(mutex_);
  const auto known = std::ranges::find(slots_, session_key, &Slot::session_key);
  if (known != slots_.end()) {
    std::rotate(known, known + 1, slots_.end());
  } else {
    if (slots_.size() == capacity_) slots_.erase(slots_.begin());
    slots_.emplace_back(std::make_shared<Slot>())->session_key = session_key;
  }
  return slots_.back();
}

}  // namespace daeguk::analysis
