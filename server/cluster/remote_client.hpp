// On the server that owns a match, a connection to any server: to the rooms it is a client like any other,
// and what they send it goes by mail.
#pragma once

#include <memory>

#include "server/cluster/messages.hpp"
#include "server/hub/hall.hpp"

namespace daeguk::hub {

// One relay, as all the stand-ins for its connections share it.
struct Addressee {
  store::MessageBus& link;
  store::Epoch server;
  Frame last_delivered;

  void send(const auto& each) const { link.send(server, letter::written(each)); }
};

class RemoteClient final : public RemotePeer {
 public:
  RemoteClient(Addressee& relay, letter::Number line, std::string_view address, const Ports& ports);
  RemoteClient(const RemoteClient&) = delete;
  RemoteClient& operator=(const RemoteClient&) = delete;
  ~RemoteClient() override { hang_up(); }

  void send(Frame frame) override;
  void expedite() override { urgent_ = true; }
  std::size_t unsent() const override { return unsent_; }
  void reply(std::int64_t ticket, const std::string& text) override;
  void bookmark(std::string_view match, std::optional<std::int64_t> seq) override;
  void propose(std::string_view match, std::string_view notice) override {
    relay_.send(letter::Proposal{line_, match, notice});
  }
  void refer(std::string_view match) override { relay_.send(letter::Referral{line_, match}); }

  void rebuff(std::string_view match) const { relay_.send(letter::Rebuff{line_, match}); }
  void end_seek(letter::Number ticket) const { relay_.send(letter::SeekOver{line_, ticket}); }
  void drained() { unsent_ = 0; }
  // Nothing more is sent, though the client lives on in whatever still holds it.
  void hang_up() { client_->peer = client_->deputy = nullptr; }

  const std::shared_ptr<Client>& client() const { return client_; }

 private:
  Addressee& relay_;
  letter::Number line_;
  std::size_t allowance_;
  std::size_t unsent_ = 0;  // Since the relay last said that its connection had drained.
  bool urgent_ = false;
  std::shared_ptr<Client> client_;
};

}  // namespace daeguk::hub
