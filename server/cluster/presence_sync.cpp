#include "server/cluster/presence_sync.hpp"

#include <algorithm>
#include <iterator>
#include <vector>

#include "server/rooms/room.hpp"

namespace daeguk::hub {
namespace {

std::string letter_of(std::string_view game, std::string_view key, const Listing* listing) {
  if (listing == nullptr) return wire::encode(wire::ListingUpdate{game, key});
  return wire::encode(wire::ListingUpdate{game, key, section_names[listing->section], listing->json,
                                          static_cast<wire::Number>(listing->people),
                                          listing->created_at.time_since_epoch().count()});
}

}  // namespace

PresenceSync::PresenceSync(Hall& hall, store::MessageBus& bus) : hall_(hall), bus_(bus) {
  hall_.lobby.share([&bus](std::string_view game, std::string_view key, const Listing* listing) {
    bus.broadcast(letter_of(game, key, listing));
  });
  hall_.call_roll = std::bind_front(&PresenceSync::call_roll, this);
}

void PresenceSync::call_roll(std::initializer_list<match::PlayerId> players, std::function<void()> then) {
  const auto& elsewhere = hall_.presence.elsewhere;
  std::set<store::Epoch> servers;
  for (const match::PlayerId player : players) {
    if (const auto found = elsewhere.find(player); found != elsewhere.end())
      servers.insert(found->second.begin(), found->second.end());
  }
  barrier_.call(std::move(servers), std::move(then));
}

// Players whom a stopping server sends away stay present until it departs, so that their clocks are then
// held.
void PresenceSync::report(match::PlayerId player) const {
  const bool present = hall_.presence.connections.any(player);
  if (present) hall_.presence.displaced.erase(player);
  if (present || !hall_.presence.stopping)
    bus_.broadcast(wire::encode(wire::PresenceUpdate{player, present ? 1 : 0}));
}

// Even to this server's own connections it goes by mail, as their replies do.
void PresenceSync::tell(match::PlayerId player, const Frame& notice) const {
  const std::string bytes = wire::encode(wire::Notify{player, *notice});
  if (hall_.presence.connections.any(player)) bus_.send(bus_.epoch(), bytes);
  const auto& elsewhere = hall_.presence.elsewhere;
  if (const auto found = elsewhere.find(player); found != elsewhere.end()) {
    for (const store::Epoch server : found->second) bus_.send(server, bytes);
  }
}

// To everyone, since mail to one server could be overtaken by the changes that follow it.
void PresenceSync::repeat() const {
  hall_.presence.connections.for_each_player([this](match::PlayerId player) { report(player); });
  hall_.lobby.share_again();
}

void PresenceSync::departed(store::Epoch server) {
  drop_listings_of(server);
  std::vector<match::PlayerId> stranded;
  for (const auto& [player, servers] : hall_.presence.elsewhere) {
    if (std::ranges::find(servers, server) != servers.end()) stranded.push_back(player);
  }
  const Tick now = hall_.now().tick;
  std::erase_if(hall_.presence.displaced, [now](const auto& entry) { return entry.second <= now; });
  for (const match::PlayerId player : stranded) {
    place(player, server, false);
    if (!hall_.presence.connected(player))
      hall_.presence.displaced[player] = now + hall_.ports.limits.restart_hold;
    for (Room* room : hall_.presence.seats.of(player)) room->excuse(player);
  }
  barrier_.departed(server);
}

void PresenceSync::cut_off() {
  hall_.presence.elsewhere.clear();
  barrier_.drop_all();
  drop_listings_of(std::nullopt);
}

void PresenceSync::drop_listings_of(std::optional<store::Epoch> server) {
  std::ranges::move(hall_.lobby.drop_listings_of(server), std::back_inserter(dropped_challenges_));
}

void PresenceSync::handle(store::Epoch from, const wire::ToAll& message) {
  std::visit([this, from](const auto& each) { this->note(from, each); }, message);
}

void PresenceSync::place(match::PlayerId player, store::Epoch server, bool present) {
  std::vector<store::Epoch>& servers = hall_.presence.elsewhere[player];
  std::erase(servers, server);
  if (present) {
    servers.push_back(server);
    hall_.presence.displaced.erase(player);
  }
  if (servers.empty()) hall_.presence.elsewhere.erase(player);
}

void PresenceSync::note(store::Epoch from, const wire::PresenceUpdate& message) {
  place(message.player, from, message.present != 0);
  for (Room* room : hall_.presence.seats.of(message.player)) room->follow(message.player);
}

void PresenceSync::note(store::Epoch /*from*/, const wire::Notify& message) const {
  hall_.presence.tell(message.player, frame_of(std::string(message.frame)));
}

// A stopping server reads no more of its players' moves, so its departure is its answer.
void PresenceSync::note(store::Epoch from, const wire::AckRequest& message) const {
  if (!hall_.presence.stopping) bus_.send(from, wire::encode(wire::Ack{message.id}));
}

void PresenceSync::note(store::Epoch from, const wire::ListingUpdate& message) {
  const rules::GameType* game = rules::find_game(message.game);
  if (game == nullptr) return;
  std::optional<Listing> listing;
  if (const auto section = section_names.find(message.section)) {
    listing = {*section, static_cast<std::size_t>(message.people), Utc(Millis(message.created_at)),
               std::string(message.json)};
  }
  hall_.lobby.list_for(from, *game, std::string(message.key), std::move(listing));
}

}  // namespace daeguk::hub
