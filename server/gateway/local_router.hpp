// The router to this server's own rooms and matchmaker.
#pragma once

#include "server/gateway/match_router.hpp"
#include "server/lobby/matchmaker.hpp"
#include "server/rooms/room_registry.hpp"

namespace daeguk::gateway {

class LocalRouter final : public MatchRouter, private lobby::StartListener {
 public:
  struct Options {
    session::Presence& presence;
    lobby::MatchCreator* seek_creator =
        nullptr;  // If null, the matches that seeks lead to are played in these rooms.
    Millis sweep_retry = rooms::RoomRegistry::sweep_interval;
    lobby::StartListener* starts = nullptr;  // If null, all that a start concerns is in this router.
  };

  explicit LocalRouter(const RouterWiring& wiring) : LocalRouter(wiring, {wiring.presence}) {}
  LocalRouter(const RouterWiring& wiring, const Options& options);

  Refused create(const RequestContext& context, const protocol::Create& create) override;
  Refused route(const RequestContext& context, protocol::MatchRequest request) override;
  void create_unattended(store::Commit commit, Done<store::Committed> done) override;
  void withdraw(const std::string& id) override;
  void seek(SeekRequest request) override;
  void unseek(const session::Client& client, Done<Nothing> done) override;
  void drained(session::Client& client) override;
  void disconnected(session::Client& client) override;
  std::size_t matches_in_memory() const override { return rooms_.matches_in_memory(); }
  std::size_t matches_in_play(const rules::GameType& game) const override {
    return rooms_.matches_in_play(game);
  }
  const session::Presence& presence() const override { return presence_; }

  void anonymous_hello(const session::Client& /*client*/) override {}
  void signed_in(const session::Client& client, const store::Player& player) override;
  void signed_out(const session::Client& client, match::PlayerId player) override;
  void renamed(match::PlayerId player, const std::string& nickname) override;
  void deleted(match::PlayerId player) override;

  void resign(const std::string& id, match::PlayerId player, const Done<std::string>& done) override;
  void void_match(const std::string& id, const Done<std::string>& done) override;

  // Brings a match into memory, where the lobby can list it.
  void wake(const std::string& id);
  void presence_changed(match::PlayerId player);
  // Ends the seek and the rematch offers that the player made before their latest start.
  void drop_outdated(match::PlayerId player, store::StartCount starts);
  rooms::RoomRegistry& rooms() { return rooms_; }

 private:
  void started(const store::Start& start) override;

  const Dependencies& dependencies_;
  const protocol::Defaults& defaults_;
  const analysis::SearchLimiter& limiter_;
  const session::Presence& presence_;
  const session::LocalPresence& local_presence_;
  Quota pins_{dependencies_.limits.client.connections_per_address};
  rooms::RoomRegistry rooms_;
  lobby::Matchmaker matchmaker_;
  CallbackGuard guard_;
};

}  // namespace daeguk::gateway
