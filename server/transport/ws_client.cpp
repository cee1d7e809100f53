#include "server/transport/ws_client.hpp"

#include <list>
#include <stdexcept>

#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket/stream.hpp>
#include <boost/url/parse.hpp>

#include "server/core/refusal.hpp"
#include "server/transport/async.hpp"

namespace daeguk::transport {
namespace {

struct Destination {
  asio::ip::tcp::endpoint endpoint;
  std::string authority;
  std::string path;
};

Destination destination_of(asio::io_context& context, std::string_view text) {
  const auto url = boost::urls::parse_uri(text);
  if (!url || !url->has_authority() || (url->scheme() != "ws" && url->scheme() != "http"))
    throw std::invalid_argument("the address " + in_quotes(text) +
                                " must begin with ws:// or http://, and be a URL");
  const std::string authority(url->encoded_host_and_port());
  try {
    return {find_endpoint(context, url->host_address(), url->has_port() ? url->port() : "80"), authority,
            url->segments().empty() && !url->has_query() ? "/ws" : std::string(url->encoded_target())};
  } catch (const boost::system::system_error& error) {
    throw std::runtime_error("cannot find " + in_quotes(authority) + ": " + error.code().message());
  }
}

class BeastWsConnection final : public WsConnection {
 public:
  BeastWsConnection(const Executor& executor, const Destination& to,
                    std::function<void(std::string_view)> on_message)
      : socket_(executor), to_(to), on_message_(std::move(on_message)) {
    spawn(executor, read_all());
  }

  void send(std::string text) override {
    queued_.push_back(std::move(text));
    if (open_ && queued_.size() == 1) spawn(socket_.get_executor(), write_all());
  }

 private:
  void check(boost::system::error_code error, std::string_view what) const {
    if (error) throw std::runtime_error(std::string(what) + ' ' + to_.authority + ": " + error.message());
  }

  Async<> read_all() {
    const auto [unreached] = co_await socket_.next_layer().async_connect(to_.endpoint, awaited);
    check(unreached, "cannot connect to");
    socket_.next_layer().set_option(asio::ip::tcp::no_delay(true));
    const auto [declined] = co_await socket_.async_handshake(to_.authority, to_.path, awaited);
    check(declined, "cannot open a WebSocket (a loaded server needs --rate-limits off) to");
    open_ = true;
    if (!queued_.empty()) spawn(socket_.get_executor(), write_all());
    for (boost::beast::flat_buffer buffer;; buffer.clear()) {
      const auto [lost, size] = co_await socket_.async_read(buffer, awaited);
      check(lost, "lost a connection to");
      on_message_({static_cast<const char*>(buffer.data().data()), size});
    }
  }

  Async<> write_all() {
    for (; !queued_.empty(); queued_.pop_front()) {
      const auto [lost, size] = co_await socket_.async_write(asio::buffer(queued_.front()), awaited);
      check(lost, "lost a connection to");
    }
  }

  boost::beast::websocket::stream<Socket, false> socket_;
  const Destination& to_;
  std::function<void(std::string_view)> on_message_;
  std::list<std::string> queued_;
  bool open_ = false;
};

}  // namespace

struct WsClient::Impl {
  explicit Impl(std::string_view url) : to(destination_of(context, url)) {}

  asio::io_context context{1};
  Destination to;
  std::list<BeastWsConnection> connections;
};

WsClient::WsClient(std::string_view url) : impl_(std::make_unique<Impl>(url)) {}
WsClient::~WsClient() = default;

WsConnection& WsClient::connect(std::function<void(std::string_view)> on_message) {
  return impl_->connections.emplace_back(impl_->context.get_executor(), impl_->to, std::move(on_message));
}

void WsClient::at(Clock::time_point when, std::function<void()> work) {
  const auto timer = std::make_shared<SteadyTimer>(impl_->context.get_executor(), when);
  timer->async_wait(
      [timer, work = std::move(work)](boost::system::error_code /*never_cancelled*/) { work(); });
}

void WsClient::run() { impl_->context.run(); }

void WsClient::stop() { impl_->context.stop(); }

}  // namespace daeguk::transport
