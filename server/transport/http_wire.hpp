// HTTP responses on a wire, and the time limit that a client is under.
#pragma once

#include <chrono>
#include <memory>

#include "server/transport/session.hpp"

namespace daeguk::transport {

struct Manner {
  bool keep_alive = false;
  bool head_only = false;
  unsigned version = 11;
};

class HttpWire {
 public:
  using Deadline = std::chrono::steady_clock::time_point;

  HttpWire(const Gate& gate, const Arrival& arrival)
      : client(arrival.peer.client_key()),
        wire_(arrival.wire),
        monitor_(gate.site.monitor),
        timer_(wire_->get_executor()) {}

  Wire& operator*() const { return *wire_; }

  // Closes the wire then, unless this is set again or destroyed first.
  void expire_at(Deadline deadline);
  // Returns whether it was written.
  Async<bool> write(api::Response response, Manner manner);
  Async<> write_last(api::Response response, Manner manner);
  Async<> finish();

  std::string client;  // Whose request is being answered; see api::Address::client_key.

 private:
  std::shared_ptr<Wire> wire_;
  hub::Monitor& monitor_;
  Timer timer_;
  std::shared_ptr<Wire*> doomed_;  // A timer cannot be cancelled once it has fired, so it looks here as well.
};

}  // namespace daeguk::transport
