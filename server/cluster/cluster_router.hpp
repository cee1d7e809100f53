// The floor of a server that shares its database. Every request goes from the relay to the owner by mail,
// even when both are this server's, so there is one path, and an owner can be dropped whole when its epoch
// ends.
#pragma once

#include <functional>
#include <optional>

#include "server/cluster/match_host.hpp"
#include "server/cluster/presence_sync.hpp"
#include "server/cluster/relay.hpp"

namespace daeguk::hub {

class ClusterRouter final : public MatchRouter, private store::MessageBus::Listener {
 public:
  using Reader = std::function<void(const store::OutboxEvent&)>;

  ClusterRouter(Hall& hall, const Defaults& defaults, Reader reader);

  Refused create(const RequestContext& context, const protocol::Create& create) override;
  Refused attend(const RequestContext& context, protocol::MatchRequest request) override;

  void seek(SeekRequest wish) override;
  void cancel_seek(const Client& client) override;
  void pair(Pairing pairing) override { host_->pair(std::move(pairing)); }
  void tell(match::PlayerId player, const Frame& notice) override { presence_sync_.tell(player, notice); }

  void recognise(const Client& client, std::optional<match::PlayerId> player) override;
  void drained(Client& client) override;
  void leave(Client& client) override { relay_.disconnect(client); }

  void wake(const std::string& id) override;
  void resign(const std::string& id, match::PlayerId player, const Done<std::string>& done) override;
  void void_match(const std::string& id, const Done<std::string>& done) override;

  Tick on_time() override;
  std::size_t matches_in_memory() const override { return host_ ? host_->floor().matches_in_memory() : 0; }
  bool stranded() const override { return stranded_at_ && hall_.now().tick >= *stranded_at_; }

 private:
  void joined() override;
  void cut_off() override;
  void arrived(store::Epoch server) override;
  void departed(store::Epoch server) override;
  void received(store::Epoch from, std::string_view bytes) override;
  void read(const store::OutboxEvent& event) override { reader_(event); }
  Refused forward(const RequestContext& context, std::string match, PendingRequest::Retry retry);
  void fail_over();

  Hall& hall_;
  const Defaults& defaults_;
  Reader reader_;
  PresenceSync presence_sync_;
  Relay relay_;
  std::optional<MatchHost> host_;    // None while cut off.
  std::optional<Tick> stranded_at_;  // Only while cut off.
};

}  // namespace daeguk::hub
