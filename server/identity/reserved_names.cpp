#include "server/identity/reserved_names.hpp"

#include <algorithm>
#include <array>
#include <string>

namespace daeguk::identity {
namespace {

// Each is written as a nickname's key without its spaces. tests/web/reserved-names.test.mjs holds both lists
// to the page's words.
constexpr auto reserved_names =
    std::to_array<std::string_view>({"ai", "anonymous", "emptyseat", "you", "익명", "빈자리"});
constexpr auto ai_level_names = std::to_array<std::string_view>(
    {"beginner", "novice", "medium", "advanced", "master", "easy", "normal", "hard", "expert",  //
     "입문", "초급", "중급", "상급", "최상급", "쉬움", "보통", "어려움", "고수"});

constexpr auto grade_words = std::to_array<std::string_view>({"kyu", "dan", "급", "단"});

bool is_grade(std::string_view level) {
  const std::size_t digits = level.find_first_not_of("0123456789");
  return digits > 0 && digits <= 2 && std::ranges::count(grade_words, level.substr(digits)) > 0;
}

bool is_reserved(std::string key) {
  std::erase(key, ' ');
  if (std::ranges::count(reserved_names, key) > 0) return true;
  constexpr std::string_view ai = "ai";
  if (!key.starts_with(ai)) return false;
  const std::string_view level = std::string_view(key).substr(ai.size());
  return level.starts_with('(') || is_grade(level) || std::ranges::count(ai_level_names, level) > 0;
}

}  // namespace

Expected<Nickname> parse_new_host_name(std::string_view text) {
  auto name = parse_host_name(text);
  if (!name) return name;
  // Dots alone would not survive in a URL's path.
  const bool reserved = is_reserved(name->key) || name->key.find_first_not_of("?.") == std::string::npos;
  return reserved ? parse_any_nickname('~' + name->shown) : name;
}

Expected<Nickname> parse_new_nickname(std::string_view text) {
  auto nickname = parse_nickname(text);
  if (!nickname || !is_reserved(nickname->key)) return nickname;
  return Refusal{Code::nickname_taken, "the nickname " + in_quotes(nickname->shown) +
                                           " is reserved: the page shows it for someone without a nickname"};
}

}  // namespace daeguk::identity
