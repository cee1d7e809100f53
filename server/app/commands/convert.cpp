#include "server/app/commands/convert.hpp"

#include <array>
#include <cerrno>
#include <cstdio>
#include <functional>
#include <iostream>
#include <memory>
#include <stdexcept>
#include <system_error>

#include "server/core/refusal.hpp"
#include "server/records/records.hpp"

namespace daeguk::app {
namespace {

using records::Encoding;
using records::Format;

[[noreturn]] void throw_errno(const std::string& what) {
  throw std::system_error(errno, std::generic_category(), what);
}

// Calls `take` with each piece of the file, and whether it is the last.
void read_pieces(const std::string& path, const std::function<void(std::string_view, bool)>& take) {
  const auto close = [](std::FILE* file) { std::fclose(file); };
  const std::unique_ptr<std::FILE, decltype(close)> opened(path == "-" ? nullptr
                                                                       : std::fopen(path.c_str(), "rb"));
  std::FILE* file = path == "-" ? stdin : opened.get();
  if (file == nullptr) throw_errno("cannot open " + path);
  std::array<char, 65536> piece{};
  while (std::feof(file) == 0) {
    const std::size_t size = std::fread(piece.data(), 1, piece.size(), file);
    if (std::ferror(file) != 0) throw_errno("cannot read " + path);
    take({piece.data(), size}, std::feof(file) != 0);
  }
}

struct Output {
  std::optional<Format> format;  // None for JSON.
  Encoding encoding;
};

Output output_for(const ConvertOptions& options) {
  const auto format = records::format_names.find(options.to);
  if (!format && options.to != "json") {
    throw std::invalid_argument(not_one_of("--to", options.to, "json, gib, pgn").message);
  }
  const auto encoding = records::encoding_names.find(options.encoding);
  if (!encoding)
    throw std::invalid_argument(not_one_of("--encoding", options.encoding, "utf-8, cp949").message);
  if (!format && encoding != Encoding::utf8) throw std::invalid_argument("JSON is always UTF-8");
  return {format, *encoding};
}

std::optional<records::Charset> input_charset(const ConvertOptions& options) {
  if (!options.from_encoding) return std::nullopt;
  const auto charset = records::Charset::find(*options.from_encoding);
  if (!charset)
    throw std::invalid_argument(records::unknown_charset("--from-encoding", *options.from_encoding));
  return charset;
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
  if (!text) return record.game + " has no such format";
  std::cout << records::encode(*text, output.encoding);
  return std::nullopt;
}

}  // namespace

int run_convert(const ConvertOptions& options) {
  const Output output = output_for(options);
  const auto charset = input_charset(options);
  const std::string name = options.file == "-" ? "standard input" : options.file;
  records::RecordReader reader(charset);
  int status = 0;
  std::size_t games = 0;
  const auto report = [&](std::string_view text) {
    std::cerr << ("daeguk: " + name + ": game " + std::to_string(games) + ", ").append(text) + '\n';
  };
  read_pieces(options.file, [&](std::string_view bytes, bool last) {
    reader.feed(bytes, last);
    while (const auto record = reader.next()) {
      ++games;
      for (const records::Warning& warning : record->warnings) report(to_text(warning));
      if (const auto error = convert_game(*record, output)) {
        report(*error);
        status = some_games_corrupt;
      }
    }
  });
  if (games == 0) throw std::invalid_argument(name + ": " + std::string(records::no_game_found));
  if (!std::cout.flush()) throw_errno("cannot write to standard output");
  return status;
}

}  // namespace daeguk::app
