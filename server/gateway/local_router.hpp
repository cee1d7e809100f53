// The rooms and the matchmaker of this server.
#pragma once

#include "protocol/resolve.hpp"
#include "server/gateway/match_router.hpp"
#include "server/lobby/matchmaker.hpp"
#include "server/rooms/room_registry.hpp"

namespace daeguk::hub {

class LocalRouter final : public MatchRouter {
 public:
  LocalRouter(Hall& hall, const Defaults& defaults) : hall_(hall), defaults_(defaults) {}
  LocalRouter(const LocalRouter&) = delete;
  LocalRouter& operator=(const LocalRouter&) = delete;
  ~LocalRouter() override { ++hall_.era; }

  Refused create(const RequestContext& context, const protocol::Create& create) override;
  Refused attend(const RequestContext& context, protocol::MatchRequest request) override;

  void seek(SeekRequest wish) override;
  void cancel_seek(const Client& client) override { matchmaker_.cancel_seek(client); }
  void pair(Pairing pairing) override { rooms_.pair(std::move(pairing)); }
  void tell(match::PlayerId player, const Frame& notice) override { hall_.presence.tell(player, notice); }

  void drained(Client& client) override;
  void leave(Client& client) override;

  void wake(const std::string& id) override;
  void resign(const std::string& id, match::PlayerId player, const Done<std::string>& done) override;
  void void_match(const std::string& id, const Done<std::string>& done) override;

  Tick on_time() override;
  std::size_t matches_in_memory() const override { return rooms_.matches_in_memory(); }

  RoomRegistry& rooms() { return rooms_; }

 private:
  Hall& hall_;
  const Defaults& defaults_;
  RoomRegistry rooms_{hall_};
  Matchmaker matchmaker_{hall_};
};

}  // namespace daeguk::hub
