// Coroutines on the I/O thread.
#pragma once

#include <exception>
#include <utility>

#include <boost/asio/as_tuple.hpp>
#include <boost/asio/awaitable.hpp>
#include <boost/asio/co_spawn.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/use_awaitable.hpp>

#include "server/core/time.hpp"

namespace daeguk::net {

namespace asio = boost::asio;

// Naming the executor's type spares every operation the cost of a polymorphic one.
using Executor = asio::io_context::executor_type;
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

}  // namespace daeguk::net
