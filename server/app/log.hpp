// The server's log, on standard error. Whatever a message holds, it stays one line.
#pragma once

#include <initializer_list>
#include <string>
#include <string_view>

namespace daeguk::app {

// `level` and `format` are the values of their settings.
void open_log(const std::string& level, std::string_view format);

// A message in parts, which are joined only if it is to be written.
using LogParts = std::initializer_list<std::string_view>;
void log_debug(LogParts parts);
void log_info(LogParts parts);
void log_warning(LogParts parts);
void log_error(LogParts parts);

}  // namespace daeguk::app
