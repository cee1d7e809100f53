// Writes HTTP responses, and enforces the connection's deadline.
#pragma once

#include <chrono>
#include <memory>

#include "server/transport/session.hpp"

namespace daeguk::transport {

struct ResponseOptions {
  bool keep_alive = false;
  bool head_only = false;
  unsigned version = 11;

  bool takes_chunks() const { return version > 10; }
};

class HttpWriter {
 public:
  using Deadline = std::chrono::steady_clock::time_point;

  HttpWriter(const ListenerState& state, const AcceptedConnection& accepted)
      : client(accepted.peer.client_key()),
        stream_(accepted.stream),
        metrics_(state.context.metrics),
        timer_(stream_->get_executor()) {}

  BufferedStream& stream() const { return *stream_; }

  // Closes the stream then, unless this is set again or destroyed first.
  void expire_at(Deadline deadline);
  // Returns whether it was written.
  Async<bool> write(api::Response response, ResponseOptions options);
  Async<> write_last(api::Response response, ResponseOptions options);
  Async<> finish();

  std::string client;  // Whose request is being answered; see api::Address::client_key.

 private:
  Async<bool> write_streamed(api::Response response, ResponseOptions options);

  std::shared_ptr<BufferedStream> stream_;
  MetricsSink& metrics_;
  SteadyTimer timer_;
  std::shared_ptr<BufferedStream*>
      expiring_;  // A timer cannot be cancelled once it has fired, so it looks here as well.
};

}  // namespace daeguk::transport
