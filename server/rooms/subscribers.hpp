// Who is told of one match's events. Each of them gets every event once and in order, from where they asked
// to begin.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "protocol/write.hpp"
#include "server/session/client.hpp"

namespace daeguk::hub {

// Catching up fills only this much of what a connection may leave unread, which leaves the rest for its live
// matches, and keeps each turn that it takes on the I/O thread short.
inline std::size_t catch_up_allowance(const Limits& limits) { return limits.max_unsent_bytes / 16; }

class Subscribers {
 public:
  explicit Subscribers(Room& room) : room_(room) {}

  bool has(const Client& client) const;
  bool empty() const { return current_.empty() && behind_.empty(); }
  std::size_t count(std::predicate<const Client&> auto wanted) const {
    return std::ranges::count_if(current_, [&](const Client* client) { return wanted(*client); }) +
           std::ranges::count_if(behind_, [&](const CatchUp& late) { return wanted(*late.client); });
  }
  bool anyone_behind() const { return !behind_.empty(); }

  // Subscribes the client to the events after `since`, in place of any subscription it had. `catch_up` sends
  // those that are past.
  void add(Client& client, const protocol::View& view, std::int64_t since);
  void remove(Client& client);

  // Sends the match's latest event. After the last one, only those who are still behind remain.
  void announce(const protocol::View& view);
  void notify(const Frame& notice) const;
  // Sends a client that is behind as many events as its connection has room for.
  void catch_up(Client& client, const protocol::View& view);

 private:
  // Past events are written from a second copy of the match, which replays the journal at the reader's pace.
  struct CatchUp {
    Client* client;
    std::int64_t since;
    match::Match replay;
  };

  Room& room_;
  std::vector<Client*> current_;
  std::vector<CatchUp> behind_;
};

}  // namespace daeguk::hub
