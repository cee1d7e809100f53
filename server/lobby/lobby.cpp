#include "server/lobby/lobby.hpp"

#include <algorithm>
#include <utility>

namespace daeguk::lobby {
namespace {

constexpr Millis between_lobby_notices = std::chrono::seconds(1);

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

void Lobby::subscribe(const session::Responder& responder, const rules::GameType& game, bool wants_changes) {
  unsubscribe(*responder.client);
  GameLobby& lobby = games_[game.name];
  const Shared& snapshot = snapshot_of(game.name, lobby);
  lobby.subscribers.push_back({responder.client.get(), snapshot, wants_changes});
  responder.ok([&](JsonWriter& out) { out.raw(snapshot->members()); });
}

void Lobby::unsubscribe(session::Client& client) {
  for (auto& [game, lobby] : games_)
    std::erase_if(lobby.subscribers, [&](const Subscriber& each) { return each.client == &client; });
}

void Lobby::mark_dirty(GameLobby& lobby) {
  lobby.dirty = true;
  if (!lobby.subscribers.empty()) publish_timer_.set_by(std::max(timers_.now().tick, throttled_until_));
}

void Lobby::publish() {
  throttled_until_ = timers_.now().tick + between_lobby_notices;
  for (auto& [game, lobby] : games_) {
    if (!lobby.subscribers.empty()) send_to_all(lobby, snapshot_of(game, lobby));
  }
}

void Lobby::send_to_all(GameLobby& lobby, const Shared& snapshot) {
  std::map<std::uint64_t, session::Frame> changes;  // By the version that they are from.
  session::Frame whole;
  for (Subscriber& subscriber : lobby.subscribers) {
    if (subscriber.seen->version() >= snapshot->version()) continue;
    const Shared seen = std::exchange(subscriber.seen, snapshot);
    if (seen->members() == snapshot->members()) continue;
    session::Frame& notice = subscriber.wants_changes ? changes[seen->version()] : whole;
    if (!notice) {
      const auto write_whole = [&](JsonWriter& out) { out.raw(snapshot->members()); };
      notice = session::frame_of(subscriber.wants_changes ? snapshot->changes_since(*seen)
                                                          : protocol::notice("lobby", write_whole));
    }
    subscriber.client->send(notice);
    if (runtime_.should_yield()) {
      runtime_.defer("lobby", guard_.wrap([this, &lobby, snapshot] { send_to_all(lobby, snapshot); }));
      return;
    }
  }
}

const Lobby::Shared& Lobby::snapshot_of(std::string_view game, GameLobby& lobby) {
  if (std::exchange(lobby.dirty, false))
    lobby.snapshot = std::make_shared<Snapshot>(game, lobby.listings, ++last_serial_);
  return lobby.snapshot;
}

}  // namespace daeguk::lobby
