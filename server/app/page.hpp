// The files of the page, as the settings have them.
#pragma once

#include "server/api/static_files.hpp"
#include "server/app/settings/settings.hpp"

namespace daeguk::app {

// Throws std::invalid_argument if a file that they name cannot be used.
api::StaticFiles read_page(const Settings& settings);

}  // namespace daeguk::app
