// What the listener and the two kinds of session share. Only they include it, since it brings in Asio.
#pragma once

#include <exception>
#include <optional>
#include <string>
#include <utility>

#include <boost/asio/as_tuple.hpp>
#include <boost/asio/awaitable.hpp>
#include <boost/asio/co_spawn.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/use_awaitable.hpp>

#include "server/core/quota.hpp"
#include "server/net/address.hpp"
#include "server/net/api.hpp"

namespace daeguk::net {

namespace asio = boost::asio;

// Naming the executor's type spares every operation the cost of a polymorphic one.
using Executor = asio::io_context::executor_type;
using Socket = asio::basic_stream_socket<asio::ip::tcp, Executor>;
using Timer = asio::steady_timer::rebind_executor<Executor>::other;

template <class T = void>
using Async = asio::awaitable<T, Executor>;

// A connection's errors are expected, so they come back as values.
inline constexpr asio::as_tuple_t<asio::use_awaitable_t<Executor>> awaited;

// An exception is a fault in the server, whose memory can then no longer be trusted. It ends the process, and
// the next one resumes from what was stored.
inline void spawn(const Executor& executor, Async<> work) {
  asio::co_spawn(executor, std::move(work), [](const std::exception_ptr& fault) {
    if (fault) std::rethrow_exception(fault);
  });
}

inline Async<> pause(Executor executor, Millis time) {
  Timer timer(executor, time);
  co_await timer.async_wait(awaited);
}

// What every session needs from the listener.
struct Gate {
  const Site& site;
  TrustedProxies proxies;
  Quota per_address{site.limits.client.connections_per_address};

  // Counts a connection against its client, or refuses it.
  Or<Quota::Ticket> admit(const std::string& client);
};

// An accepted connection, and the places that it holds while it lasts.
struct Arrival {
  Socket socket;
  Address peer;
  Quota::Ticket in_all;
  Quota::Ticket
      for_address;  // A trusted proxy's connection gets it with each request, under its client's address.
};

// Serves requests until the connection ends or becomes a WebSocket.
Async<> serve_http(Gate& gate, Arrival arrival);
// Answers with the refusal, whatever the request is, and closes.
Async<> turn_away(Arrival arrival, Refusal refusal);

}  // namespace daeguk::net
