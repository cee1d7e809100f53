// The HTTP routes.
#pragma once

#include <functional>
#include <string>

#include "server/api/http.hpp"
#include "server/api/static_files.hpp"
#include "server/hub/hub.hpp"
#include "server/hub/monitor.hpp"
#include "server/hub/world.hpp"

namespace daeguk::store {
class Archive;
class Calendar;
}  // namespace daeguk::store

namespace daeguk::api {

class Uploads;

struct Site {
  hub::Hub& hub;
  store::Archive& archive;
  const hub::World& world;
  const Limits& limits;
  StaticFiles files;
  std::function<std::string()> metrics;
  const store::Calendar& calendar;
  Uploads& uploads;
  hub::Monitor& monitor;
};

// Whether a request brings a file, and so comes under the limits on uploads.
bool is_upload(std::string_view method, std::string_view target);

// Calls `respond` once, at once or later. `request` must last until then.
void route(const Site& site, const Request& request, const Respond& respond);

}  // namespace daeguk::api
