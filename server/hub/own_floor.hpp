// The rooms and the matchmaker of this server.
#pragma once

#include "server/hub/catalogue.hpp"
#include "server/hub/floor.hpp"
#include "server/hub/matchmaker.hpp"
#include "server/hub/rooms.hpp"

namespace daeguk::hub {

class OwnFloor final : public Floor {
 public:
  OwnFloor(Hall& hall, const Defaults& defaults) : hall_(hall), defaults_(defaults) {}
  OwnFloor(const OwnFloor&) = delete;
  OwnFloor& operator=(const OwnFloor&) = delete;
  ~OwnFloor() override { ++hall_.era; }

  Refused create(const Petition& petition, const protocol::Create& create) override;
  Refused attend(const Petition& petition, protocol::AtMatch request) override;

  void seek(Wish wish) override;
  void withdraw(const Client& client) override { matchmaker_.withdraw(client); }
  void pair(Pairing pairing) override { rooms_.pair(std::move(pairing)); }
  void tell(match::PlayerId player, const Frame& notice) override { hall_.presence.tell(player, notice); }

  void drained(Client& client) override;
  void leave(Client& client) override;

  void wake(const std::string& id) override;
  void resign(const std::string& id, match::PlayerId player, const Done<std::string>& done) override;
  void annul(const std::string& id, const Done<std::string>& done) override;

  Tick on_time() override;
  std::size_t matches_in_memory() const override { return rooms_.matches_in_memory(); }

  Rooms& rooms() { return rooms_; }

 private:
  Hall& hall_;
  const Defaults& defaults_;
  Rooms rooms_{hall_};
  Matchmaker matchmaker_{hall_};
};

}  // namespace daeguk::hub
