// The I/O thread's executor, and its sockets and timers.
#pragma once

#include <algorithm>
#include <string_view>

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/steady_timer.hpp>

namespace daeguk::transport {

namespace asio = boost::asio;

// Naming the executor's type spares every operation the cost of a polymorphic one.
using Executor = asio::io_context::executor_type;
using SteadyTimer = asio::steady_timer::rebind_executor<Executor>::other;
using Socket = asio::basic_stream_socket<asio::ip::tcp, Executor>;

// Throws if there is none. Where a name has both kinds of address, as localhost does, IPv4 is the one that
// every client tries.
inline asio::ip::tcp::endpoint find_endpoint(asio::io_context& context, std::string_view host,
                                             std::string_view port) {
  using Resolver = asio::ip::tcp::resolver;
  const auto found = Resolver(context).resolve(host, port, Resolver::numeric_service);
  const auto is_v4 = [](const auto& each) { return each.endpoint().address().is_v4(); };
  const auto v4 =
      std::find_if(found.begin(), found.end(), is_v4);  // NOLINT(modernize-use-ranges): it is no range.
  return (v4 != found.end() ? v4 : found.begin())->endpoint();
}

}  // namespace daeguk::transport
