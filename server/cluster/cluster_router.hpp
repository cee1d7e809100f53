// The router of a server that shares its database. Every request goes from the
// relay to a match host by the bus, even when both are this server's. So there is one path, and the host can
// be dropped whole when its epoch ends.
#pragma once

#include <functional>
#include <optional>

#include "server/cluster/lobby_sync.hpp"
#include "server/cluster/match_host.hpp"
#include "server/cluster/relay.hpp"

namespace daeguk::cluster {

class ClusterRouter final : public gateway::MatchRouter,
                            private MessageBus::Listener,
                            private lobby::StartListener {
 public:
  // `on_isolated` is called once it has been cut off for too long. The other servers may then be running its
  // players' clocks, so its clients are to be sent away.
  ClusterRouter(const gateway::RouterWiring& wiring, MessageBus& bus, MatchDirectory& directory,
                std::function<void()> on_isolated);

  Refused create(const gateway::RequestContext& context, const protocol::Create& create) override;
  Refused route(const gateway::RequestContext& context, protocol::MatchRequest request) override;
  void create_unattended(store::Commit commit, Done<store::Committed> done) override;
  void withdraw(const std::string& id) override;
  void seek(gateway::SeekRequest request) override;
  void unseek(const session::Client& client, Done<Nothing> done) override;
  void drained(session::Client& client) override;
  void disconnected(session::Client& client) override { relay_.disconnect(client); }
  std::size_t matches_in_memory() const override { return host_ ? host_->router().matches_in_memory() : 0; }
  std::size_t matches_in_play(const rules::GameType& game) const override {
    return host_ ? host_->router().matches_in_play(game) : 0;
  }
  const session::Presence& presence() const override { return presence_; }
  bool needs_request_text() const override { return true; }
  Refused refuse_connections() const override {
    return isolated_ ? Refused(database_unreachable()) : std::nullopt;
  }

  void anonymous_hello(const session::Client& client) override { identify_again(client); }
  void signed_in(const session::Client& client, const store::Player& player) override;
  void signed_out(const session::Client& client, match::PlayerId player) override;
  void renamed(match::PlayerId player, const std::string& nickname) override;
  void deleted(match::PlayerId player) override;

  void resign(const std::string& id, match::PlayerId player, const Done<std::string>& done) override;
  void void_match(const std::string& id, const Done<std::string>& done) override;

 private:
  // `failover.cpp` has these, and what they call.
  void joined() override;
  void cut_off() override;
  void arrived(Epoch server) override;
  void departed(Epoch server) override;
  void publish_all();
  void membership_changed();

  void started(const store::Start& start) override;
  void handle(const wire::PlayerStarted& message);
  void handle(Epoch from, const wire::Stalled& message);

  void received(Epoch from, std::string_view bytes) override;
  void handle(Epoch from, const wire::ToAll& message);
  Refused forward(const gateway::RequestContext& context, std::string match, PendingRequest::Retry retry,
                  Access access);
  void identify_again(const session::Client& client);
  void wake(const std::string& id);

  gateway::RouterWiring wiring_;
  MessageBus& bus_;
  MatchDirectory& directory_;
  ClockSync clocks_;
  PresenceSync presence_;
  LobbySync lobby_;
  Relay relay_;
  std::optional<MatchHost> host_;  // None while cut off.
  Timer isolation_timer_;
  bool isolated_ = false;
};

}  // namespace daeguk::cluster
