// On the server that owns a match, a connection to any server: to the rooms it is a client like any other,
// and what they send it goes by mail.
#pragma once

#include <memory>

#include "server/cluster/messages.hpp"
#include "server/hub/hall.hpp"

namespace daeguk::hub {

// One relay, as all the stand-ins for its connections share it.
struct RelayChannel {
  store::MessageBus& bus;
  store::Epoch server;
  Frame last_delivered;

  void send(const auto& each) const { bus.send(server, wire::encode(each)); }
};

class RemoteClient final : public RemotePeer {
 public:
  RemoteClient(RelayChannel& relay, wire::Number session, std::string_view address, const Ports& ports);
  RemoteClient(const RemoteClient&) = delete;
  RemoteClient& operator=(const RemoteClient&) = delete;
  ~RemoteClient() override { disconnect(); }

  void send(Frame frame) override;
  void expedite() override { urgent_ = true; }
  std::size_t unsent() const override { return unsent_; }
  void reply(std::int64_t request_id, const std::string& text) override;
  void checkpoint(std::string_view match, std::optional<std::int64_t> seq) override;
  void prepare_pairing(std::string_view match, std::string_view notice) override {
    relay_.send(wire::PairingPrepared{session_, match, notice});
  }
  void commit_pairing(std::string_view match) override {
    relay_.send(wire::PairingCommitted{session_, match});
  }

  void resume_failed(std::string_view match) const { relay_.send(wire::ResumeFailed{session_, match}); }
  void end_seek(wire::Number request_id) const { relay_.send(wire::SeekEnded{session_, request_id}); }
  void drained() { unsent_ = 0; }
  // Nothing more is sent, though the client lives on in whatever still holds it.
  void disconnect() { client_->peer = client_->deputy = nullptr; }

  const std::shared_ptr<Client>& client() const { return client_; }

 private:
  RelayChannel& relay_;
  wire::Number session_;
  std::size_t allowance_;
  std::size_t unsent_ = 0;  // Since the relay last said that its connection had drained.
  bool urgent_ = false;
  std::shared_ptr<Client> client_;
};

}  // namespace daeguk::hub
