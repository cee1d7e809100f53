#include "server/app/commands/record_files.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <iostream>
#include <memory>
#include <system_error>

#include "server/app/commands/reading.hpp"
#include "server/core/refusal.hpp"
#include "server/records/records.hpp"
#include "server/records/text/string_parsing.hpp"

namespace daeguk::app {
namespace {

namespace fs = std::filesystem;

constexpr auto extensions = std::to_array<std::string_view>({".gib", ".pgn", ".sgf", ".psq", ".rif", ".txt"});

// macOS leaves a hidden file of the same name beside each one that it copies.
bool is_hidden(const fs::path& path) { return path.filename().native().starts_with('.'); }

bool is_record_file(const fs::directory_entry& entry) {
  const std::string extension = entry.path().extension();
  const auto is_it = [&](std::string_view known) { return records::equals_ignoring_case(extension, known); };
  return entry.is_regular_file() && std::ranges::any_of(extensions, is_it);
}

std::vector<std::string> files_in(const std::vector<std::string>& paths) {
  std::vector<std::string> files;
  for (const std::string& path : paths) {
    if (!fs::is_directory(path)) {
      files.push_back(path);
      continue;
    }
    const auto before = std::ssize(files);
    for (fs::recursive_directory_iterator entry(path, fs::directory_options::skip_permission_denied);
         entry != fs::end(entry); ++entry) {
      if (is_hidden(*entry)) {
        entry.disable_recursion_pending();
      } else if (is_record_file(*entry)) {
        files.push_back(entry->path());
      }
    }
    std::sort(files.begin() + before, files.end());
  }
  if (files.empty())
    throw std::invalid_argument(listed(paths) + ": there is no file whose name ends in " +
                                listed(extensions));
  return files;
}

std::string errno_text(const std::string& what) {
  return what + ": " + std::generic_category().message(errno);
}

// Calls `take` with each piece of the file, and whether it is the last. Returns why it could not.
std::optional<std::string> read_pieces(const std::string& path,
                                       const std::function<void(std::string_view, bool)>& take) {
  const auto close = [](std::FILE* file) { std::fclose(file); };
  const std::unique_ptr<std::FILE, decltype(close)> opened(path == "-" ? nullptr
                                                                       : std::fopen(path.c_str(), "rb"));
  std::FILE* file = path == "-" ? stdin : opened.get();
  if (file == nullptr) return errno_text("cannot open " + path);
  std::array<char, 65536> piece{};
  while (std::feof(file) == 0) {
    const std::size_t size = std::fread(piece.data(), 1, piece.size(), file);
    if (std::ferror(file) != 0) return errno_text("cannot read " + path);
    take({piece.data(), size}, std::feof(file) != 0);
  }
  return std::nullopt;
}

std::optional<records::Charset> charset_of(const RecordFiles& files) {
  if (!files.from_encoding) return std::nullopt;
  const auto charset = records::Charset::find(*files.from_encoding);
  if (!charset)
    throw std::invalid_argument(records::unknown_charset("--from-encoding", *files.from_encoding));
  return charset;
}

void report(const std::string& text) {
  show_status("");
  std::cerr << "daeguk: " + text + '\n';
}

// Returns what is wrong with the file as a whole.
std::optional<std::string> read_file(const std::string& path, const std::optional<records::Charset>& charset,
                                     const TakeGame& take, ReadingProgress& progress) {
  const std::string name = path == "-" ? "standard input" : path;
  records::RecordReader reader(charset);
  std::size_t games = 0;
  const auto report_game = [&](const std::string& text) {
    report(name + ": game " + std::to_string(games) + ", " + text);
  };
  auto failure = read_pieces(path, [&](std::string_view bytes, bool last) {
    reader.feed(bytes, last);
    while (const auto record = reader.next()) {
      ++games;
      ++progress.games;
      for (const records::Warning& warning : record->warnings) report_game(to_text(warning));
      if (const auto fault = take(*record, progress)) {
        report_game(*fault);
        ++progress.faulty_games;
      }
    }
  });
  if (!failure && games == 0) return name + ": " + std::string(records::no_game_found);
  return failure;
}

}  // namespace

ReadingProgress read_record_files(const RecordFiles& files, const TakeGame& take) {
  const auto charset = charset_of(files);
  const std::vector<std::string> paths = files_in(files.paths);
  ReadingProgress progress{.files = std::ssize(paths)};
  for (const std::string& path : paths) {
    ++progress.file;
    const auto fault = read_file(path, charset, take, progress);
    if (!fault) continue;
    if (progress.file == progress.files && progress.games == 0) throw std::runtime_error(*fault);
    report(*fault);
    ++progress.faulty_files;
  }
  return progress;
}

}  // namespace daeguk::app
