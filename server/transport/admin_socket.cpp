#include "server/transport/admin_socket.hpp"

#include <stdexcept>

#include <boost/asio/local/stream_protocol.hpp>
#include <boost/asio/read.hpp>
#include <boost/asio/write.hpp>
#include <fcntl.h>
#include <sys/un.h>
#include <unistd.h>

#include "server/transport/async.hpp"

namespace daeguk::transport {
namespace {

namespace fs = std::filesystem;
using Local = asio::local::stream_protocol;
using LocalSocket = asio::basic_stream_socket<Local, Executor>;
using LocalAcceptor = asio::basic_socket_acceptor<Local, Executor>;

constexpr std::size_t longest_command = 4096;

// A socket's address holds about 100 bytes. A longer path is reached through a descriptor of its folder.
void with_endpoint(const fs::path& path, const std::function<void(const Local::endpoint&)>& use) {
  if (path.native().size() < sizeof(sockaddr_un::sun_path)) {
    use(path.native());
    return;
  }
  const int folder = ::open(fs::absolute(path).parent_path().c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  const std::unique_ptr<const int, void (*)(const int*)> closer(&folder,
                                                                [](const int* open) { ::close(*open); });
  use(("/proc/self/fd" / fs::path(std::to_string(folder)) / path.filename()).native());
}

boost::system::error_code connect_to(LocalSocket& socket, const fs::path& path) {
  boost::system::error_code error;
  with_endpoint(path,
                [&](const Local::endpoint& endpoint) { std::ignore = socket.connect(endpoint, error); });
  return error;
}

LocalAcceptor listening_at(const Executor& executor, const fs::path& path) {
  if (LocalSocket probe(executor);
      fs::is_socket(path) && connect_to(probe, path) == asio::error::connection_refused) {
    fs::remove(path);
  }
  LocalAcceptor acceptor(executor, Local());
  with_endpoint(path, [&](const Local::endpoint& endpoint) { acceptor.bind(endpoint); });
  // Nobody can connect before `listen`, so there is no moment at which others could.
  fs::permissions(path, fs::perms::owner_read | fs::perms::owner_write);
  acceptor.listen();
  return acceptor;
}

Async<> serve_command(LocalSocket socket, gateway::Gateway& gateway) {
  std::string text;
  const auto [error, size] =
      co_await asio::async_read(socket, asio::dynamic_buffer(text, longest_command), awaited);
  if (error != asio::error::eof) co_return;
  std::vector<std::string> words;
  for (std::size_t start = 0, end = 0; (end = text.find('\0', start)) != std::string::npos; start = end + 1) {
    words.push_back(text.substr(start, end - start));
  }
  std::string answer;
  SteadyTimer answered(socket.get_executor(), SteadyTimer::time_point::max());
  gateway.run_admin_command(words, [&](const Expected<std::string>& result) {
    answer = result ? '+' + *result : '-' + result.error().message;
    answered.cancel();
  });
  if (answer.empty()) co_await answered.async_wait(awaited);
  co_await asio::async_write(socket, asio::buffer(answer), awaited);
}

}  // namespace

struct AdminSocket::Impl {
  fs::path path;
  LocalAcceptor acceptor;

  Async<> accept_all(gateway::Gateway& gateway) {
    for (;;) {
      LocalSocket socket(acceptor.get_executor());
      const auto [error] = co_await acceptor.async_accept(socket, awaited);
      if (error) {
        co_await pause(acceptor.get_executor(), std::chrono::seconds(1));
      } else {
        spawn(acceptor.get_executor(), serve_command(std::move(socket), gateway));
      }
    }
  }
};

AdminSocket::AdminSocket(EventLoop& loop, gateway::Gateway& gateway, const fs::path& path) {
  try {
    impl_ = std::make_unique<Impl>(Impl{path, listening_at(loop.context().get_executor(), path)});
  } catch (const std::exception& error) {
    throw std::runtime_error("cannot open the admin-socket " + path.string() + ": " + error.what());
  }
  spawn(loop.context().get_executor(), impl_->accept_all(gateway));
}

AdminSocket::~AdminSocket() {
  std::error_code gone_already;
  fs::remove(impl_->path, gone_already);
}

std::string send_admin_command(const fs::path& path, const std::vector<std::string>& words) {
  asio::io_context context;
  LocalSocket socket(context.get_executor());
  if (const auto error = connect_to(socket, path)) {
    throw ServerUnreachable("cannot reach a server at " + path.string() + ": " + error.message() +
                            ". Run this as the server's user, with its --db or --socket");
  }
  std::string command;
  for (const std::string& word : words) command += word + '\0';
  if (command.size() >= longest_command) throw std::invalid_argument("the order is too long");
  asio::write(socket, asio::buffer(command));
  socket.shutdown(LocalSocket::shutdown_send);
  std::string answer;
  boost::system::error_code end;
  asio::read(socket, asio::dynamic_buffer(answer), end);
  if (answer.empty()) throw std::runtime_error("the server stopped before it answered");
  if (answer.front() != '+') throw std::runtime_error(answer.substr(1));
  return answer.substr(1);
}

}  // namespace daeguk::transport
