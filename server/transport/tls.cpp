#include "server/transport/tls.hpp"

#include <cerrno>
#include <fstream>
#include <stdexcept>
#include <system_error>

#include <boost/asio/ssl/context.hpp>
#include <boost/asio/ssl/stream.hpp>
#include <boost/asio/write.hpp>

#include "server/transport/listener.hpp"

namespace daeguk::transport {
namespace {

namespace ssl = asio::ssl;

class OpenSslStream final : public TlsStream {
 public:
  OpenSslStream(Socket& socket, ssl::context& context) : stream_(socket, context) {}

  void handshake(Done done) override {
    stream_.async_handshake(ssl::stream_base::server, sizeless(std::move(done)));
  }
  void read_some(asio::mutable_buffer into, Done done) override {
    stream_.async_read_some(into, std::move(done));
  }
  void write(asio::const_buffer bytes, Done done) override {
    asio::async_write(stream_, bytes, std::move(done));
  }
  void shut_down(Done done) override { stream_.async_shutdown(sizeless(std::move(done))); }

 private:
  static std::function<void(boost::system::error_code)> sizeless(Done done) {
    return [done = std::move(done)](boost::system::error_code error) { done(error, 0); };
  }

  ssl::stream<Socket&> stream_;
};

// OpenSSL has no words for a missing file, so that is looked at first.
void load_pem(const std::string& setting, const std::string& path, const std::function<void()>& use) {
  const std::string subject = "cannot use the " + setting + ' ' + path + ": ";
  if (!std::ifstream(path)) throw std::runtime_error(subject + std::generic_category().message(errno));
  try {
    use();
  } catch (const boost::system::system_error& error) {
    throw std::runtime_error(subject + error.code().message() + "; it must be PEM, with no passphrase");
  }
}

}  // namespace

struct Certificate::Context : ssl::context {
  using context::context;
};

Certificate::Certificate(const TlsFiles& files)
    : context_(std::make_unique<Context>(ssl::context::tls_server)) {
  SSL_CTX* const handle = context_->native_handle();
  ERR_clear_error();
  SSL_CTX_set_min_proto_version(handle, TLS1_2_VERSION);
  SSL_CTX_set_options(handle, SSL_OP_NO_RENEGOTIATION);
  SSL_CTX_set_cipher_list(handle, "ECDHE+AESGCM:ECDHE+CHACHA20");  // For TLS 1.2. All of 1.3's are sound.
  // Or OpenSSL would ask the terminal for a key's passphrase, with every match waiting.
  context_->set_password_callback([](std::size_t, ssl::context::password_purpose) { return std::string(); });
  // In this order, a key of another certificate is dropped in silence, and the check below finds that out.
  load_pem("tls-key", files.key, [&] { context_->use_private_key_file(files.key, ssl::context::pem); });
  load_pem("tls-cert", files.certificate, [&] { context_->use_certificate_chain_file(files.certificate); });
  if (SSL_CTX_check_private_key(handle) != 1)
    throw std::runtime_error("the tls-key " + files.key + " does not match the tls-cert " +
                             files.certificate);
}

Certificate::~Certificate() = default;

std::unique_ptr<TlsStream> Certificate::secure(Socket& socket) const {
  return std::make_unique<OpenSslStream>(socket, *context_);
}

}  // namespace daeguk::transport
