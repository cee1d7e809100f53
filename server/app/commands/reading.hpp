// What the subcommands that read a whole database have in common.
#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include "server/store/sql/connection.hpp"

namespace daeguk::app {

// `database` is a file or a URL. Throws with the cause if it cannot be read.
std::unique_ptr<store::Connection> open_read_only_at(const std::string& database);

// Writes over one line of standard error, if that is a terminal.
void show_status(const std::string& status);

std::string so_many(std::int64_t count, const std::string& one, const std::string& several);

}  // namespace daeguk::app
