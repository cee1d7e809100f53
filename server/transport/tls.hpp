// TLS: the server's certificate, and one connection's encryption. Only tls.cpp compiles OpenSSL's streams.
#pragma once

#include <cstddef>
#include <functional>
#include <memory>

#include <boost/asio/buffer.hpp>

#include "server/transport/socket.hpp"

namespace daeguk::transport {

struct TlsFiles;

// One read and one write may be under way at a time. Each calls `done` later, on the I/O thread.
class TlsStream {
 public:
  using Done = std::function<void(boost::system::error_code, std::size_t)>;

  virtual ~TlsStream() = default;
  virtual void handshake(Done done) = 0;
  virtual void read_some(asio::mutable_buffer into, Done done) = 0;
  virtual void write(asio::const_buffer bytes, Done done) = 0;
  virtual void shut_down(Done done) = 0;
};

class Certificate {
 public:
  // Throws with the cause if the files cannot be read, or do not belong together.
  explicit Certificate(const TlsFiles& files);
  ~Certificate();

  // `socket` must outlive the stream; this certificate need not.
  std::unique_ptr<TlsStream> secure(Socket& socket) const;

 private:
  struct Context;
  std::unique_ptr<Context> context_;
};

}  // namespace daeguk::transport
