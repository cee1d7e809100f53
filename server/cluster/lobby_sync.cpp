#include "server/cluster/lobby_sync.hpp"

#include <algorithm>
#include <functional>
#include <iterator>

namespace daeguk::cluster {

static_assert(no_epoch == lobby::local_source, "another server's epoch is the source of its listings");

LobbySync::LobbySync(lobby::Lobby& lobby, MessageBus& bus) : lobby_(lobby), bus_(bus) {
  lobby_.observe_changes(std::bind_front(&LobbySync::publish, this));
}

void LobbySync::publish_all() const { lobby_.for_each_local(std::bind_front(&LobbySync::publish, this)); }

void LobbySync::handle(Epoch from, const wire::ListingUpdate& message) {
  const rules::GameType* game = rules::find_game(message.game);
  if (game == nullptr) return;
  std::optional<lobby::Listing> listing;
  if (const auto section = lobby::section_names.find(message.section)) {
    listing = {*section, static_cast<std::size_t>(message.people), Utc(Millis(message.created_at)),
               std::string(message.json)};
  }
  lobby_.list(*game, std::string(message.key), std::move(listing), from);
}

void LobbySync::drop_listings_of(std::optional<Epoch> server) {
  std::ranges::move(lobby_.drop_listings_of(server), std::back_inserter(dropped_challenges_));
}

void LobbySync::publish(std::string_view game, std::string_view key, const lobby::Listing* listing) const {
  bus_.broadcast(wire::encode(
      listing == nullptr ? wire::ListingUpdate{game, key}
                         : wire::ListingUpdate{game, key, lobby::section_names[listing->section],
                                               listing->json, static_cast<wire::Number>(listing->people),
                                               listing->created_at.time_since_epoch().count()}));
}

}  // namespace daeguk::cluster
