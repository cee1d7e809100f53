// The clients of `daeguk load`: two who play match after match, and those who watch them.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "server/app/tools/latencies.hpp"
#include "server/transport/ws_client.hpp"
#include "shared-rules/table.hpp"

namespace daeguk::app {

// What all the clients share.
struct LoadRun {
  using Clock = transport::WsClient::Clock;

  transport::WsClient client;
  const rules::GameType& game;
  Clock::duration interval;
  Random random;
  std::string tag;  // Keeps this run's nicknames apart from other runs'.

  std::function<void()> on_ready;  // A pair has started its first match, or a watcher is watching.
  std::function<void()> on_move;
  bool playing = false;
  Latencies latencies;
  std::uint64_t matches_ended = 0;
  std::uint64_t events_watched = 0;
  std::map<std::string, std::uint64_t> refusals;
};

class LoadPair {
 public:
  LoadPair(LoadRun& run, std::size_t number);

  void add_watcher();
  // Makes its first move then, and one in each interval from there on.
  void play_from(LoadRun::Clock::time_point when);

 private:
  struct Heard;

  void create();
  void hear(Side side, std::string_view text);
  void hear_reply(Side side, const Heard& reply);
  void hear_event(const Heard& event);
  void watch(transport::WsConnection& watcher) const;
  void move_when_due();
  void move_at(LoadRun::Clock::time_point when);
  void move();

  LoadRun& run_;
  BySide<transport::WsConnection*> players_{};
  std::vector<transport::WsConnection*> watchers_;
  std::string match_;
  std::unique_ptr<rules::Table> table_;  // Our own, since the moves must be legal without the server's help.
  std::int64_t turn_ = 0;
  std::string move_;
  LoadRun::Clock::time_point due_;
  BySide<LoadRun::Clock::time_point> sent_{};
};

}  // namespace daeguk::app
