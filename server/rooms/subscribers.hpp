// Who is sent one match's events. Each of them gets every event once and in order, from where they asked to
// begin.
#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <string_view>
#include <vector>

#include "protocol/write.hpp"
#include "server/core/runtime.hpp"
#include "server/session/client.hpp"

namespace daeguk::rooms {

class Subscribers {
 public:
  Subscribers(session::Topic& topic, std::string_view match_id, Runtime& runtime)
      : topic_(topic), match_id_(match_id), runtime_(runtime) {}

  std::string_view match_id() const { return match_id_; }
  bool has(const session::Client& client) const;
  bool empty() const { return current_.empty() && behind_.empty(); }
  std::size_t count(std::predicate<const session::Client&> auto wanted) const {
    return std::ranges::count_if(current_, [&](const session::Client* client) { return wanted(*client); }) +
           std::ranges::count_if(behind_, [&](const CatchUp& late) { return wanted(*late.client); });
  }
  bool anyone_behind() const { return !behind_.empty(); }

  // Subscribes the client to the events after `since`, in place of any subscription it had. `catch_up` sends
  // those that are past.
  void add(session::Client& client, const protocol::View& view, std::int64_t since);
  void remove(session::Client& client);

  // Sends the match's latest event. After the last one, only those who are still behind remain.
  void publish(const protocol::View& view);
  void notify(const session::Frame& notice) const;
  // Sends a client that is behind as many events as its connection has room for, a time slice at a time.
  void catch_up(session::Client& client, const protocol::View& view);

 private:
  // Past events are written from a second copy of the match, which replays the journal at the reader's pace.
  struct CatchUp {
    session::Client* client;
    std::int64_t since;
    match::Match replay;
    std::shared_ptr<bool> continuation;  // Set once it has yielded. Only the latest one runs.
  };

  void yield(CatchUp& late);

  session::Topic& topic_;
  std::string_view match_id_;
  Runtime& runtime_;
  std::vector<session::Client*> current_;
  std::vector<CatchUp> behind_;
};

}  // namespace daeguk::rooms
