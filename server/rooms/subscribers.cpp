#include "server/rooms/subscribers.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "server/session/connection_limits.hpp"

namespace daeguk::rooms {

using session::Client;
using session::Frame;
using session::frame_of;

bool Subscribers::has(const Client& client) const {
  return std::ranges::find(client.subscriptions, &topic_) != client.subscriptions.end();
}

void Subscribers::add(Client& client, const protocol::View& view, std::int64_t since) {
  remove(client);
  const match::Match& match = view.match;
  const bool done = client.peer == nullptr || (since == match.seq() && match.result() != nullptr);
  client.checkpoint(view.id, done ? std::nullopt : std::optional(since));
  if (done) return;
  client.subscriptions.push_back(&topic_);
  if (since == match.seq()) {
    current_.push_back(&client);
    return;
  }
  behind_.push_back({&client, since, std::move(*match::Match::open(match.terms(), match.limits()))});
}

void Subscribers::remove(Client& client) {
  if (std::erase(client.subscriptions, &topic_) == 0) return;
  client.checkpoint(match_id_, std::nullopt);
  std::erase(current_, &client);
  std::erase_if(behind_, [&](const CatchUp& late) { return late.client == &client; });
}

void Subscribers::publish(const protocol::View& view) {
  const bool last = view.match.result() != nullptr;
  std::array<Frame, 2> by_thinness;
  for (const Client* client : current_) {
    Frame& frame = by_thinness[client->thin ? 1 : 0];
    if (!frame) frame = frame_of(protocol::latest_event(view, client->thin));
    if (client->peer != nullptr && client->player && view.match.side_of(*client->player))
      client->peer->expedite();
    client->send(frame);
    client->checkpoint(view.id, last ? std::nullopt : std::optional(view.match.seq()));
  }
  if (!last) return;
  for (Client* client : std::exchange(current_, {})) std::erase(client->subscriptions, &topic_);
}

void Subscribers::notify(const Frame& notice) const {
  for (const Client* client : current_) client->send(notice);
}

void Subscribers::catch_up(Client& client, const protocol::View& view) {
  const auto late = std::ranges::find(behind_, &client, &CatchUp::client);
  if (late == behind_.end()) return;
  const match::Journal& journal = view.match.journal();
  match::Match& replay = late->replay;
  while (replay.seq() < view.match.seq()) {
    if (client.peer->unsent() > session::catch_up_allowance(view.match.limits())) {
      client.behind = true;
      return;
    }
    if (runtime_.should_yield()) {
      yield(*late);
      return;
    }
    const match::Entry& entry = journal[replay.journal().size()];
    const Tick then(entry.at.time_since_epoch());
    if (!replay.apply(entry, then)) break;  // It cannot be: the live match took the same entries.
    if (match::is_announced(entry.event) && replay.seq() > late->since) {
      client.send(frame_of(protocol::latest_event({view.id, replay, view.people, then}, client.thin)));
      client.checkpoint(view.id, replay.seq());
    }
  }
  // A notice of the clocks may have overtaken these events, or been missed.
  if (late->continuation && view.match.terms().clock && view.match.running())
    client.send(frame_of(protocol::clock_notice(view)));
  add(client, view, view.match.seq());
}

void Subscribers::yield(CatchUp& late) {
  late.continuation = std::make_shared<bool>();
  runtime_.defer(late.client->address,
                 [&topic = topic_, client = late.client, wanted = std::weak_ptr(late.continuation)] {
                   if (!wanted.expired()) topic.catch_up(*client);
                 });
}

}  // namespace daeguk::rooms
