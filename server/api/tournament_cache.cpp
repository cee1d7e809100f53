#include "server/api/tournament_cache.hpp"

#include <utility>

#include "server/api/background_worker.hpp"
#include "server/identity/secrets.hpp"
#include "server/store/queries.hpp"

namespace daeguk::api {
namespace {

constexpr std::size_t most_kept = 64;
// A new nickname changes no version.
constexpr Millis longest_kept = std::chrono::seconds(10);

}  // namespace

void TournamentCache::get(const ApiContext& context, const std::string& id, const std::string& client,
                          Done<View> done) {
  if (!identity::could_be_match_id(id)) {
    done(store::no_such_tournament(id));
    return;
  }
  if (entries_.size() >= most_kept && !entries_.contains(id))
    std::erase_if(entries_, [](const auto& each) { return each.second.being_served.empty(); });
  Entry& entry = entries_[id];
  entry.waiting.push_back({client, std::move(done)});
  if (entry.being_served.empty()) refresh(context, id);
}

void TournamentCache::refresh(const ApiContext& context, const std::string& id) {
  Entry& entry = entries_.at(id);
  entry.being_served = std::exchange(entry.waiting, {});
  const Now now = context.runtime.now();
  const View kept = now.tick < entry.built_at + longest_kept ? entry.view : nullptr;
  const auto built = [this, &context, id, now](const Expected<View>& view) {
    if (view) entries_.at(id).built_at = now.tick;
    answer(context, id, view);
  };
  const auto read = [this, &context, id, now, kept, built, client = entry.being_served.front().client](
                        Expected<std::optional<store::StoredTournament>> stored) {
    if (!stored || !*stored) {
      answer(context, id, stored ? Expected<View>(kept) : stored.error());
      return;
    }
    context.background.run<View>(
        client,
        [&limits = context.limits, id, now, changed = std::move(**stored)] {
          return TournamentView::of(id, changed, limits, now.utc);
        },
        built);
  };
  context.queries.stored_tournament(id, kept ? std::optional(kept->version) : std::nullopt, read);
}

void TournamentCache::answer(const ApiContext& context, const std::string& id, const Expected<View>& view) {
  Entry& entry = entries_.at(id);
  if (view) entry.view = *view;
  const std::vector<Reader> readers = std::exchange(entry.being_served, {});
  if (!entry.waiting.empty()) {
    refresh(context, id);
  } else if (!entry.view) {
    entries_.erase(id);
  }
  for (const Reader& reader : readers) reader.done(view);
}

}  // namespace daeguk::api
