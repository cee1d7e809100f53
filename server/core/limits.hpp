// The numbers that bound the server, with their defaults. `app/settings/settings_table.cpp` gives each its
// flag.
#pragma once

#include <chrono>
#include <cstddef>
#include <limits>
#include <string_view>

#include "server/core/time.hpp"

namespace daeguk {

// What a request with the API key has in place of an address, and how many addresses' searches it may run.
inline constexpr std::string_view key_client = "the API key";
inline constexpr std::size_t key_search_share = 10;

struct Limits {
  // The rates and counts for one client, which `--rate-limits off` lifts.
  struct PerClient {
    std::size_t requests_per_second = 50;
    std::size_t request_burst = 500;
    std::size_t connections_per_address = 256;
    std::size_t nicknames_per_hour = 120;
    std::size_t matches_per_player = 20;
    std::size_t watches_per_connection = 100;
    std::size_t unanswered_per_address = 512;
    std::size_t searches_per_address = 4;
    std::size_t uploads_per_address = 2;
    std::size_t tournaments_per_player = 10;
    std::size_t studies_per_hour = 60;
  };
  static constexpr std::size_t none = std::numeric_limits<int>::max();
  static constexpr PerClient lifted{none, none, none, none, none, none, none, none, none, none, none};
  PerClient client;

  std::size_t max_message_bytes = std::size_t{64} << 10U;
  std::size_t max_upload_bytes = std::size_t{16} << 20U;
  std::size_t max_uploads = 8;
  std::size_t max_nesting = 32;
  std::size_t max_unsent_bytes = std::size_t{1} << 20U;
  std::size_t max_unanswered = 4096;
  std::size_t max_connections = 50'000;
  std::size_t max_rooms = 100'000;
  std::size_t max_tournament_players = 1000;
  std::size_t max_studies = 50'000;
  std::size_t max_takebacks = 1000;
  std::size_t wins_per_day = 20;
  std::size_t short_wins_per_day = 3;
  std::size_t prune_after_days = 0;  // 0 for never.
  std::size_t key_requests_per_second = 2000;
  bool queue_webhooks = false;

  Millis handshake_timeout = std::chrono::seconds(10);
  Millis upload_timeout = std::chrono::seconds(60);
  Millis ping_after = std::chrono::seconds(20);
  Millis setup_time = std::chrono::seconds(60);
  Millis start_within = std::chrono::minutes(2);
  Millis webhook_timeout = std::chrono::seconds(10);
  Millis restart_hold = std::chrono::seconds(30);
  Millis isolation_timeout = std::chrono::seconds(15);
  Millis gone_after = std::chrono::minutes(2);
  Millis idle_after = std::chrono::minutes(10);
  Millis join_within = std::chrono::days(1);
  Millis abandoned_after = std::chrono::days(30);
  Millis claim_lapses_after = std::chrono::days(1);
};

}  // namespace daeguk
