// On the server that owns a match, a connection to any server. To the rooms it is a client like any other,
// and what they send it goes by the bus.
#pragma once

#include <memory>

#include "server/cluster/message_bus.hpp"
#include "server/cluster/messages.hpp"
#include "server/core/limits.hpp"
#include "server/core/runtime.hpp"
#include "server/session/client.hpp"

namespace daeguk::cluster {

// The way to one server's relay, which all the remote clients of that server share.
struct RelayChannel {
  MessageBus& bus;
  Epoch server;
  const Runtime& runtime;
  session::Frame last_delivered;

  void send(const auto& message) const { bus.send(server, wire::encode(message)); }
};

class RemoteClient final : public session::Peer {
 public:
  RemoteClient(RelayChannel& relay, const wire::Identify& identity, const Limits& limits,
               MetricsSink& metrics);
  RemoteClient(const RemoteClient&) = delete;
  RemoteClient& operator=(const RemoteClient&) = delete;
  ~RemoteClient() override { disconnect(); }

  void send(session::Frame frame) override;
  void expedite() override { urgent_ = true; }
  std::size_t unsent() const override { return unsent_; }
  void reply(std::int64_t request_id, std::string text) override;
  void checkpoint(std::string_view match, std::optional<std::int64_t> seq) override;

  // Each of these sends the message of its name.
  void pairing_prepared(std::string_view match, std::string_view notice) const {
    relay_.send(wire::PairingPrepared{session_, match, notice});
  }
  void pairing_committed(std::string_view match) const {
    relay_.send(wire::PairingCommitted{session_, match});
  }
  void resume_failed(std::string_view match) const { relay_.send(wire::ResumeFailed{session_, match}); }
  void seek_ended(wire::Number request_id) const { relay_.send(wire::SeekEnded{session_, request_id}); }

  void drained() { unsent_ = 0; }
  // Nothing more is sent, though the client lives on in whatever still holds it.
  void disconnect() { client_->peer = nullptr; }

  Epoch server() const { return relay_.server; }
  const std::shared_ptr<session::Client>& client() const { return client_; }

 private:
  RelayChannel& relay_;
  wire::Number session_;
  std::size_t allowance_;
  std::size_t unsent_ = 0;  // Since the relay last said that its connection had drained.
  bool urgent_ = false;
  bool sent_urgent_ = false;  // The last frame was, and its checkpoint is yet to follow.
  std::shared_ptr<session::Client> client_;
};

}  // namespace daeguk::cluster
