#include "server/accounts/admin_log.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <string_view>

#include <utf8proc.h>

namespace daeguk::accounts {
namespace {

using Words = std::vector<std::string>;

// Any other answer may hold a secret, and is not kept.
constexpr std::array<std::string_view, 4> commands_with_public_answers{"rename", "ban", "unban", "void"};

// A recovery code has this many letters and digits, and a token more. No nickname or match id has as many.
constexpr std::ptrdiff_t shortest_secret = 20;

bool could_be_secret(const std::string& word) {
  return std::ranges::count_if(word, [](unsigned char c) { return std::isalnum(c) != 0; }) >= shortest_secret;
}

bool is_printable(utf8proc_int32_t code_point) {
  constexpr std::array controls{UTF8PROC_CATEGORY_CC, UTF8PROC_CATEGORY_CF, UTF8PROC_CATEGORY_ZL,
                                UTF8PROC_CATEGORY_ZP};
  return std::ranges::count(controls, utf8proc_category(code_point)) == 0;
}

// In quotes, unless it is plain where the word ends.
std::string logged_word(const std::string& word) {
  if (could_be_secret(word)) return "(withheld)";
  if (!word.empty() && word.find_first_of(" \"\\()>") == std::string::npos) return printable(word);
  std::string escaped;
  for (const char c : word) {
    if (c == '"' || c == '\\') escaped += '\\';
    escaped += c;
  }
  return '"' + printable(escaped) + '"';
}

std::string logged_command(const Words& words) {
  std::string line;
  for (const std::string& word : words) line += (line.empty() ? "" : " ") + logged_word(word);
  return line;
}

std::string logged_outcome(const Words& words, const Expected<std::string>& answer) {
  // An answer may quote the command.
  const bool withheld = std::ranges::any_of(words, could_be_secret);
  if (!answer)
    return "refused: " +
           (withheld ? std::string(name(answer.error().code)) : printable(answer.error().message));
  const bool is_public = std::ranges::count(commands_with_public_answers, words.front()) > 0;
  return is_public && !withheld ? "done: " + printable(*answer) : "done";
}

std::string log_line(const std::string& command, const std::string& outcome) {
  return command + " -> " + outcome;
}

}  // namespace

std::string printable(std::string_view text) {
  constexpr std::string_view hex = "0123456789abcdef";
  std::string line;
  while (!text.empty()) {
    utf8proc_int32_t code_point = 0;
    const auto* bytes = reinterpret_cast<const utf8proc_uint8_t*>(text.data());
    const auto decoded = utf8proc_iterate(bytes, std::ssize(text), &code_point);
    const bool kept = decoded > 0 && is_printable(code_point);
    const std::size_t length = kept ? static_cast<std::size_t>(decoded) : 1;
    line += kept ? std::string(text.substr(0, length))
                 : std::string{'\\', 'x', hex[*bytes / 16], hex[*bytes % 16]};
    text.remove_prefix(length);
  }
  return line;
}

void AdminLog::record(const Words& words, Command command, Done<std::string> done) {
  const std::string text = logged_command(words);
  auto stored = [this, words, text, command = std::move(command),
                 done = std::move(done)](const Expected<store::AdminLogId>& id) {
    if (!id) {
      const Refusal refusal{id.error().code,
                            "nothing was done, since the admin log cannot be written: " + id.error().message};
      log_info_("admin: " + log_line(text, logged_outcome(words, refusal)));
      done(refusal);
      return;
    }
    command(*id, [this, id = *id, words, done](const Expected<std::string>& answer) {
      finish(id, words, answer, done);
    });
  };
  store_.log_command(text, runtime_.now().utc, std::move(stored));
}

void AdminLog::finish(store::AdminLogId id, const Words& words, const Expected<std::string>& answer,
                      const Done<std::string>& done) {
  std::string outcome = logged_outcome(words, answer);
  log_info_("admin: " + log_line(logged_command(words), outcome));
  // What was done stays done, so the operator gets the answer even if this fails. The store reports its
  // fault.
  store_.log_outcome(id, std::move(outcome),
                     [answer, done](const Expected<Nothing>& /*stored*/) { done(answer); });
}

void AdminLog::show_before(store::AdminLogId id, std::int64_t count, Done<std::string> done) {
  auto show = [done = std::move(done)](const Expected<std::vector<store::AdminLogEntry>>& entries) {
    if (!entries) {
      done(entries.error());
      return;
    }
    std::string lines;
    for (const auto& [at, command, outcome] : *entries) {
      if (!lines.empty()) lines += '\n';
      lines += to_text(at) + ' ' + log_line(command, outcome.value_or("no outcome is stored"));
    }
    done(lines.empty() ? std::string("no earlier command is stored") : lines);
  };
  store_.admin_log_before(id, count, std::move(show));
}

}  // namespace daeguk::accounts
