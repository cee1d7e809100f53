// The floor of a server that shares its database. Every request goes from the relay to the owner by mail,
// even when both are this server's, so there is one path, and an owner can be dropped whole when its epoch
// ends.
#pragma once

#include <functional>
#include <optional>

#include "server/hub/cluster/commons.hpp"
#include "server/hub/cluster/owner.hpp"
#include "server/hub/cluster/relay.hpp"

namespace daeguk::hub {

class SharedFloor final : public Floor, private store::Link::Listener {
 public:
  using Reader = std::function<void(const store::Bulletin&)>;

  SharedFloor(Hall& hall, const Defaults& defaults, Reader reader);

  Refused create(const Petition& petition, const protocol::Create& create) override;
  Refused attend(const Petition& petition, protocol::AtMatch request) override;

  void seek(Wish wish) override;
  void withdraw(const Client& client) override;
  void pair(Pairing pairing) override { owner_->pair(std::move(pairing)); }
  void tell(match::PlayerId player, const Frame& notice) override { commons_.tell(player, notice); }

  void recognise(const Client& client, std::optional<match::PlayerId> player) override;
  void drained(Client& client) override;
  void leave(Client& client) override { relay_.hang_up(client); }

  void wake(const std::string& id) override;
  void resign(const std::string& id, match::PlayerId player, const Done<std::string>& done) override;
  void annul(const std::string& id, const Done<std::string>& done) override;

  Tick on_time() override;
  std::size_t matches_in_memory() const override { return owner_ ? owner_->floor().matches_in_memory() : 0; }
  bool stranded() const override { return stranded_at_ && hall_.now().tick >= *stranded_at_; }

 private:
  void joined() override;
  void cut_off() override;
  void arrived(store::Epoch server) override;
  void departed(store::Epoch server) override;
  void received(store::Epoch from, std::string_view mail) override;
  void read(const store::Bulletin& bulletin) override { reader_(bulletin); }
  Refused forward(const Petition& petition, std::string match, Errand::Retry retry);
  void regroup();

  Hall& hall_;
  const Defaults& defaults_;
  Reader reader_;
  Commons commons_;
  Relay relay_;
  std::optional<Owner> owner_;       // None while cut off.
  std::optional<Tick> stranded_at_;  // Only while cut off.
};

}  // namespace daeguk::hub
