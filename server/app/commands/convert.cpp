#include "server/app/commands/convert.hpp"

#include <algorithm>
#include <cerrno>
#include <iostream>
#include <stdexcept>
#include <system_error>

#include "server/core/refusal.hpp"
#include "server/records/records.hpp"

namespace daeguk::app {
namespace {

using records::Encoding;
using records::Format;

struct Output {
  std::optional<Format> format;  // None for JSON.
  Encoding encoding;
};

Output output_for(const ConvertOptions& options) {
  const auto format = records::format_names.find(options.to);
  if (!format && options.to != "json") {
    throw std::invalid_argument(
        not_one_of("--to", options.to, "json, " + listed(records::format_names.all)).message);
  }
  const auto encoding = records::encoding_names.find(options.encoding);
  if (!encoding)
    throw std::invalid_argument(not_one_of("--encoding", options.encoding, "utf-8, cp949").message);
  if (!format && encoding != Encoding::utf8) throw std::invalid_argument("JSON is always UTF-8");
  if (format && records::is_always_utf8(*format) && encoding != Encoding::utf8)
    throw std::invalid_argument("SGF is always UTF-8");
  return {format, *encoding};
}

// Returns what is wrong with the game, if anything is. Only JSON can say that a game is cut short, so the
// other formats leave a corrupt one out.
std::optional<std::string> convert_game(const records::Record& record, Output output) {
  if (!output.format) {
    JsonWriter json;
    json.object([&] { records::write_json(json, record); });
    std::cout << json.take() << '\n';
  }
  if (record.error) return to_text(*record.error);
  if (!output.format) return std::nullopt;
  const auto text = records::write(record, *output.format);
  const bool has_format = std::ranges::count(records::formats_of(record.game), *output.format) > 0;
  if (!text) return record.game + " has no such format" + (has_format ? " for a set position" : "");
  std::cout << records::encode(*text, output.encoding);
  return std::nullopt;
}

}  // namespace

int run_convert(const ConvertOptions& options) {
  const Output output = output_for(options);
  const ReadingProgress read = read_record_files(
      options.files, [&](const records::Record& record, const ReadingProgress& /*progress*/) {
        return convert_game(record, output);
      });
  if (!std::cout.flush())
    throw std::system_error(errno, std::generic_category(), "cannot write to standard output");
  return read.exit_status();
}

}  // namespace daeguk::app
