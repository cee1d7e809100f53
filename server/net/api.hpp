// The HTTP routes.
#pragma once

#include <functional>
#include <string>

#include "server/hub/hub.hpp"
#include "server/hub/world.hpp"
#include "server/net/http.hpp"
#include "server/net/static_files.hpp"

namespace daeguk::store {
class Archive;
}

namespace daeguk::net {

struct Site {
  hub::Hub& hub;
  store::Archive& archive;
  const hub::World& world;
  const Limits& limits;
  StaticFiles files;
  std::function<std::string()> metrics;
};

// Calls `respond` once, at once or later.
void route(const Site& site, const Request& request, const Respond& respond);

}  // namespace daeguk::net
