// Coroutines on the I/O thread.
#pragma once

#include <exception>
#include <utility>

#include <boost/asio/as_tuple.hpp>
#include <boost/asio/awaitable.hpp>
#include <boost/asio/co_spawn.hpp>
#include <boost/asio/use_awaitable.hpp>

#include "server/core/time.hpp"
#include "server/transport/socket.hpp"

namespace daeguk::transport {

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
  SteadyTimer timer(executor, time);
  co_await timer.async_wait(awaited);
}

}  // namespace daeguk::transport
