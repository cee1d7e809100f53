// The HTTP routes.
#pragma once

#include <functional>
#include <string>

#include "server/hub/hub.hpp"
#include "server/hub/monitor.hpp"
#include "server/hub/world.hpp"
#include "server/net/http.hpp"
#include "server/net/static_files.hpp"

namespace daeguk::store {
class Archive;
class Calendar;
}  // namespace daeguk::store

namespace daeguk::net {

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

}  // namespace daeguk::net
