#include "server/api/record_page.hpp"

#include <exception>

namespace daeguk::api {
namespace {

// An answer ends with the game that reaches either.
constexpr std::size_t most_games_an_answer = 1000;
constexpr std::size_t most_bytes_an_answer = std::size_t{1} << 20U;

}  // namespace

// A system may lack ICU's data, and that is no reason to end its matches.
void RecordPage::read(std::string_view bytes, bool last) try {
  if (failure_) return;
  for (reader_.feed(bytes, last); take_game();) ++total_;
} catch (const std::exception& error) {
  failure_ = {Code::unavailable, std::string("the file could not be read: ") + error.what()};
}

// A game that is not on the page is only counted.
bool RecordPage::take_game() {
  const bool on_page =
      total_ >= offset_ && total_ - offset_ < most_games_an_answer && games_.size() < most_bytes_an_answer;
  if (!on_page) return reader_.skip();
  auto record = reader_.next();
  if (!record) return false;
  JsonWriter game;
  game.object([&] { records::write_json(game, *record); });
  games_.append(games_.empty() ? "" : ",").append(game.take());
  return true;
}

Expected<std::string> RecordPage::finish() {
  read({}, true);
  if (failure_) return *failure_;
  if (total_ == 0) return Refusal{Code::bad_request, std::string(records::no_game_found)};
  JsonWriter out;
  out.object([&] { out.field("total", total_).key("games").array([&] { out.raw(games_); }); });
  return out.take();
}

}  // namespace daeguk::api
