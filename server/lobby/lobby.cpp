#include "server/lobby/lobby.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

namespace daeguk::lobby {
namespace {

constexpr Millis between_lobby_notices = std::chrono::seconds(1);
constexpr std::size_t most_challenges = 50;
constexpr std::size_t most_matches = 30;
constexpr std::size_t most_seeks = 20;

// Writes the greatest few of a section by `rank`.
void write_top(JsonWriter& out, const auto& listings, Section section, std::size_t most, auto rank) {
  std::vector<const Listing*> items;
  for (const auto& [key, listing] : listings) {
    if (listing.section == section) items.push_back(&listing);
  }
  const auto end = items.begin() + static_cast<std::ptrdiff_t>(std::min(most, items.size()));
  std::partial_sort(items.begin(), end, items.end(),
                    [&](const Listing* a, const Listing* b) { return rank(*a) > rank(*b); });
  out.key(section_names[section]).array([&] {
    std::for_each(items.begin(), end, [&](const Listing* item) { out.raw(item->json); });
  });
}

}  // namespace

void Lobby::list(const rules::GameType& game, const std::string& key, std::optional<Listing> listing,
                 Source source) {
  GameLobby& lobby = games_[game.name];
  Listing* shown = nullptr;
  if (listing) {
    shown = &lobby.listings[key];
    listing->serial = shown->serial != 0 ? shown->serial : ++last_serial_;
    listing->source = source;
    *shown = std::move(*listing);
  } else {
    const auto found = lobby.listings.find(key);
    if (found == lobby.listings.end() || found->second.source != source) return;
    lobby.listings.erase(found);
  }
  mark_dirty(lobby);
  if (source == local_source && observer_) observer_(game.name, key, shown);
}

void Lobby::count_seeks(const match::Terms& terms, std::size_t players) {
  JsonWriter snapshot;
  protocol::write_time_control(snapshot.field("rules", terms.rules), "clock", terms.clock);
  if (terms.casual) snapshot.field("casual", true);
  const std::string kind = snapshot.take();
  JsonWriter out;
  out.object([&] { out.field("players", players).raw(kind); });
  list(*terms.game, kind,
       players > 0 ? std::optional(Listing{Section::seeks, players, {}, out.take()}) : std::nullopt);
}

std::vector<std::string> Lobby::drop_listings_of(std::optional<Source> source) {
  std::vector<std::string> challenges;
  const auto is_theirs = [&](const auto& entry) { return !source || entry.second.source == source; };
  for (auto& [game, lobby] : games_) {
    for (const auto& entry : lobby.listings) {
      if (is_theirs(entry) && entry.second.section == Section::challenges) challenges.push_back(entry.first);
    }
    if (std::erase_if(lobby.listings, is_theirs) > 0) mark_dirty(lobby);
  }
  return challenges;
}

void Lobby::for_each_local(const Observer& visit) const {
  for (const auto& [game, lobby] : games_) {
    for (const auto& [key, listing] : lobby.listings) {
      if (listing.source == local_source) visit(game, key, &listing);
    }
  }
}

void Lobby::subscribe(const session::Responder& responder, const rules::GameType& game) {
  unsubscribe(*responder.client);
  GameLobby& lobby = games_[game.name];
  lobby.subscribers.push_back(responder.client.get());
  const std::string& snapshot = snapshot_of(game.name, lobby);
  // If subscribers now differ in what they have seen, the next notice must go out even if it repeats the
  // last.
  if (snapshot != lobby.sent) lobby.sent = lobby.subscribers.size() == 1 ? snapshot : "";
  responder.ok([&](JsonWriter& out) { out.raw(snapshot); });
}

void Lobby::unsubscribe(session::Client& client) {
  for (auto& [game, lobby] : games_) std::erase(lobby.subscribers, &client);
}

void Lobby::mark_dirty(GameLobby& lobby) {
  lobby.snapshot.reset();
  if (!lobby.subscribers.empty()) publish_timer_.set_by(std::max(timers_.now().tick, throttled_until_));
}

void Lobby::publish() {
  throttled_until_ = timers_.now().tick + between_lobby_notices;
  for (auto& [game, lobby] : games_) {
    if (lobby.subscribers.empty() || snapshot_of(game, lobby) == lobby.sent) continue;
    lobby.sent = *lobby.snapshot;
    const session::Frame notice = session::frame_of(
        protocol::notice("lobby", [&sent = lobby.sent](JsonWriter& out) { out.raw(sent); }));
    for (const session::Client* subscriber : lobby.subscribers) subscriber->send(notice);
  }
}

const std::string& Lobby::snapshot_of(std::string_view game, GameLobby& lobby) {
  if (lobby.snapshot) return *lobby.snapshot;
  const auto newest = [](const Listing& each) { return std::tie(each.created_at, each.serial); };
  const auto most_watched = [](const Listing& each) {
    return std::tie(each.people, each.created_at, each.serial);
  };
  const auto most_sought = [](const Listing& each) { return std::tie(each.people, each.json); };
  JsonWriter out;
  out.field("game", game);
  write_top(out, lobby.listings, Section::challenges, most_challenges, newest);
  write_top(out, lobby.listings, Section::matches, most_matches, most_watched);
  write_top(out, lobby.listings, Section::seeks, most_seeks, most_sought);
  return lobby.snapshot.emplace(out.take());
}

}  // namespace daeguk::lobby
