#include "server/records/omok/rif.hpp"

#include <unordered_map>

#include <expat.h>

#include "server/records/omok/headers.hpp"

namespace daeguk::records {
namespace {

// Expat reads no external entity unless it is told how, and refuses a document that entities blow up.
class RifParser final : public QueueingParser {
 public:
  RifParser() {
    XML_SetUserData(xml_.get(), this);
    XML_SetElementHandler(
        xml_.get(),
        [](void* self, const char* name, const char** attributes) {
          static_cast<RifParser*>(self)->open(name, {attributes});
        },
        [](void* self, const char* name) { static_cast<RifParser*>(self)->close(name); });
    XML_SetCharacterDataHandler(xml_.get(), [](void* self, const char* text, int length) {
      std::string& kept = static_cast<RifParser*>(self)->text_;
      if (kept.size() < max_comment_bytes) kept.append(text, static_cast<std::size_t>(length));
    });
  }
  RifParser(const RifParser&) = delete;
  RifParser& operator=(const RifParser&) = delete;

  void feed(std::string_view text, bool last) override {
    if (ended_) return;
    // The declaration has to come first, and people leave blank lines before it.
    if (!std::exchange(begun_, true)) {
      const std::string_view blank = take_while(text, [](char c) { return c != '<'; });
      skipped_lines_ = static_cast<std::size_t>(std::ranges::count(blank, '\n'));
    }
    ended_ = last;
    if (XML_Parse(xml_.get(), text.data(), static_cast<int>(text.size()), last ? 1 : 0) != XML_STATUS_ERROR)
      return;
    ended_ = true;
    if (!is_database_) return;
    if (!game_) game_ = new_omok_game(line());
    game_->fail(ReadErrorCode::malformed,
                std::string("the XML is malformed, and nothing after it is read: ") +
                    XML_ErrorString(XML_GetErrorCode(xml_.get())),
                "", line());
    close("game");
  }

 private:
  struct Attributes {
    const char** pairs;

    std::string operator[](std::string_view name) const {
      for (const char** pair = pairs; *pair != nullptr; pair += 2) {
        if (name == pair[0]) return std::string(truncated(pair[1], max_value_bytes));
      }
      return {};
    }
  };
  struct Tournament {
    std::string name;
    std::string start;
  };

  std::size_t line() const { return skipped_lines_ + XML_GetCurrentLineNumber(xml_.get()); }

  void open(std::string_view element, Attributes attributes) {
    text_.clear();
    if (element == "database") is_database_ = true;
    if (element == "player")
      players_[attributes["id"]] = trimmed(attributes["name"] + ' ' + attributes["surname"]);
    if (element == "tournament") tournaments_[attributes["id"]] = {attributes["name"], attributes["start"]};
    // The categories are 1 for renju's opening rules, and 2 for gomoku's.
    if (element == "rule") is_gomoku_[attributes["id"]] = attributes["category"] == "2";
    if (element == "game" && is_database_) open_game(attributes);
  }

  void open_game(Attributes attributes) {
    ParsedGame& game = game_.emplace(new_omok_game(line()));
    const auto add = [&](std::string_view key, std::string_view value) {
      game.add_header(key, value, line());
    };
    const Tournament& tournament = tournaments_[attributes["tournament"]];
    add("Event", tournament.name);
    add("Date", tournament.start);
    add("Round", attributes["round"]);
    add("Black", players_[attributes["black"]]);
    add("White", players_[attributes["white"]]);
    add("Rules", is_gomoku_[attributes["rule"]] ? "exact" : "renju");
    const std::string result = attributes["bresult"];
    if (result == "0.5") add_omok_result(game, std::nullopt, line());
    if (result == "0" || result == "1")
      add_omok_result(game, result == "1" ? omok::black : omok::white, line());
  }

  void close(std::string_view element) {
    if (!game_) return;
    if (element == "move") add_moves();
    if (const auto info = trimmed(text_); element == "info" && !info.empty() && game_->comments.empty())
      game_->comments.push_back({0, std::string(info)});
    if (element != "game") return;
    add_game(*std::move(game_));
    game_.reset();
  }

  void add_moves() {
    std::ranges::replace_if(text_, [](char c) { return c == '\n' || c == '\t'; }, ' ');
    for (const std::string_view move : split(text_, ' ')) {
      if (game_->moves.size() < max_plies) game_->moves.push_back({std::string(move), line()});
    }
  }

  // The text is UTF-8 by now, whatever its declaration says.
  std::unique_ptr<XML_ParserStruct, void (*)(XML_Parser)> xml_{XML_ParserCreate("UTF-8"), XML_ParserFree};
  bool begun_ = false;
  bool ended_ = false;
  bool is_database_ = false;
  std::size_t skipped_lines_ = 0;
  std::string text_;  // Since the last element opened.
  std::unordered_map<std::string, std::string> players_;
  std::unordered_map<std::string, Tournament> tournaments_;
  std::unordered_map<std::string, bool> is_gomoku_;
  std::optional<ParsedGame> game_;
};

}  // namespace

bool opens_rif(std::string_view text) {
  return take_any(text, {"<?xml", "<database", "<!--", "<!DOCTYPE database"});
}

std::unique_ptr<Parser> new_rif_parser() { return std::make_unique<RifParser>(); }

}  // namespace daeguk::records
