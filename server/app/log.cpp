#include "server/app/log.hpp"

#include <algorithm>

#include <spdlog/pattern_formatter.h>
#include <spdlog/sinks/stdout_color_sinks.h>
#include <spdlog/spdlog.h>

#include "shared-rules/json_writer.hpp"

namespace daeguk::app {
namespace {

// The pattern's `%*`: the message as a JSON string, or as text with its control characters blanked.
class SafeMessage final : public spdlog::custom_flag_formatter {
 public:
  explicit SafeMessage(bool json) : json_(json) {}

  void format(const spdlog::details::log_msg& entry, const std::tm& /*time*/,
              spdlog::memory_buf_t& line) override {
    std::string text(entry.payload.begin(), entry.payload.end());
    if (json_) {
      JsonWriter out;
      out.value(text);
      text = out.take();
    } else {
      std::ranges::replace_if(text, [](unsigned char c) { return c < ' ' || c == 0x7F; }, ' ');
    }
    line.append(text);
  }

  std::unique_ptr<custom_flag_formatter> clone() const override {
    return std::make_unique<SafeMessage>(json_);
  }

 private:
  bool json_;
};

void write_log(spdlog::level::level_enum level, LogParts parts) {
  if (!spdlog::should_log(level)) return;
  std::string message;
  for (const std::string_view part : parts) message += part;
  spdlog::default_logger_raw()->log(level, spdlog::string_view_t(message));
}

}  // namespace

void open_log(const std::string& level, std::string_view format) {
  const bool json = format == "json";
  auto formatter = std::make_unique<spdlog::pattern_formatter>(spdlog::pattern_time_type::utc);
  formatter->add_flag<SafeMessage>('*', json).set_pattern(
      json ? R"({"time":"%Y-%m-%dT%H:%M:%S.%eZ","level":"%l","message":%*})"
           : "%Y-%m-%dT%H:%M:%S.%eZ %^%l%$ %*");
  spdlog::set_default_logger(spdlog::stderr_color_mt("daeguk"));
  spdlog::set_formatter(std::move(formatter));
  spdlog::set_level(spdlog::level::from_str(level));
}

void log_debug(LogParts parts) { write_log(spdlog::level::debug, parts); }
void log_info(LogParts parts) { write_log(spdlog::level::info, parts); }
void log_warning(LogParts parts) { write_log(spdlog::level::warn, parts); }
void log_error(LogParts parts) { write_log(spdlog::level::err, parts); }

}  // namespace daeguk::app
