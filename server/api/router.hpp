// Takes an HTTP request to its route.
#pragma once

#include <functional>
#include <string>

#include "server/api/http.hpp"
#include "server/api/static_files.hpp"
#include "server/core/limits.hpp"
#include "server/core/metrics_sink.hpp"
#include "server/core/quota.hpp"
#include "server/core/runtime.hpp"

// Only named here, so that the files that compile Beast are not rebuilt when these change.
namespace daeguk::analysis {
class AnalysisService;
}
namespace daeguk::gateway {
class Gateway;
}
namespace daeguk::protocol {
struct Defaults;
}
namespace daeguk::store {
class Queries;
class Calendar;
class ResultsFeed;
class LibraryStore;
class PuzzleStore;
class StudyStore;
}  // namespace daeguk::store

namespace daeguk::api {

class BackgroundWorker;
class HttpPlay;
class TournamentCache;
class Uploads;

struct ApiContext {
  analysis::AnalysisService& analysis;
  const protocol::Defaults& defaults;
  store::Queries& queries;
  const Runtime& runtime;
  const Limits& limits;
  StaticFiles files;
  std::function<std::string()> metrics_text;
  const store::Calendar& calendar;
  Uploads& uploads;
  MetricsSink& metrics;
  gateway::Gateway& gateway;
  HttpPlay& play;
  BackgroundWorker& background;
  store::ResultsFeed& feed;
  TournamentCache& tournaments;
  store::LibraryStore& library;
  store::PuzzleStore& puzzles;
  store::StudyStore& studies;
  RateLimiter& shares;  // Of studies, by address.
  std::string api_key;  // Empty for none.

  bool is_api_key(std::string_view bearer) const;
};

// Whether a request may wait long for something to happen, and can be answered early with no harm.
bool is_long_poll(std::string_view target);

// Whether a request brings a file, and so comes under the limits on uploads.
bool is_upload(std::string_view method, std::string_view target);
// What to feed an upload's body to. Null if `route` is going to refuse its query.
std::shared_ptr<RecordPage> begin_upload(std::string_view target);

// Calls `respond` once, at once or later. `request` must last until then.
void route(const ApiContext& context, const Request& request, const Respond& respond);

}  // namespace daeguk::api
