// A file that is read a piece at a time.
#include <random>

#include "server/records/text/unicode.hpp"
#include "tests/server/records/support.hpp"

namespace daeguk::records::tests {
namespace {

// Several times what the reader holds at once.
constexpr std::size_t games_in_file = 3000;

std::string numbered_game(std::size_t number) {
  return "[대회명 \"대회 " + std::to_string(number) + "\"]\n" + usual_setups + "1. 79졸78 {" +
         repeated(100 + (number % 150), "해설 ") + "}\n2. 41병42\n\n";
}

std::string in_utf16(std::string_view text) {
  std::string bytes = "\xFF\xFE";
  while (!text.empty()) {
    const Utf8Char next = first_character(text);
    bytes += {static_cast<char>(next.code & 0xFFU), static_cast<char>(next.code >> 8U)};
    text.remove_prefix(next.length);
  }
  return bytes;
}

}  // namespace

TEST_CASE("games come out as the file goes in, wherever it is cut") {
  std::string text;
  for (std::size_t number = 0; number < games_in_file; ++number) text += numbered_game(number);
  std::mt19937 random(1);
  for (const std::string& file : {text, encode(text, Encoding::cp949), in_utf16(text)}) {
    RecordReader reader;
    std::size_t count = 0;
    std::size_t wrong = 0;
    const auto take_games = [&] {
      for (; const auto game = reader.next(); ++count) {
        const bool right = game->event == "대회 " + std::to_string(count) && game->moves.size() == 2 &&
                           game->comments.size() == 1 && game->warnings.empty();
        wrong += right ? 0 : 1;
      }
    };
    for (std::string_view rest = file; !rest.empty(); take_games()) {
      const std::string_view piece = rest.substr(0, 1 + (random() % 20'000));
      reader.feed(piece, false);
      rest.remove_prefix(piece.size());
    }
    CHECK(count > 0);
    reader.feed({}, true);
    take_games();
    CHECK(count == games_in_file);
    CHECK(wrong == 0);
  }
}

TEST_CASE("comments past the limit fail their own game, and the next is read") {
  for (const std::string& comments :
       {"{" + repeated(3'000'000, "a") + "}", repeated(30'000, "{" + repeated(50, "a") + "}")})
    CHECK(moves_and_errors("[Event \"a\"]\n1. Hc3 " + comments + "\n[Event \"b\"]\n1. Hg3") ==
          "b1c3 too-long@2 | h1g3");
}

}  // namespace daeguk::records::tests
