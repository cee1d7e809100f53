// What the parser of any format does.
#pragma once

#include <deque>
#include <optional>
#include <string_view>

#include "server/records/parsed_game.hpp"

namespace daeguk::records {

// Cuts a file's text into games, in one pass and as it comes.
class Parser {
 public:
  virtual ~Parser() = default;
  // `text` is as a `Decoder` leaves it.
  virtual void feed(std::string_view text, bool last) = 0;
  // None if it needs more text, or has had the last.
  virtual std::optional<ParsedGame> next() = 0;
};

// One that does its work as it is fed.
class QueueingParser : public Parser {
 public:
  std::optional<ParsedGame> next() final {
    if (ready_.empty()) return std::nullopt;
    ParsedGame game = std::move(ready_.front());
    ready_.pop_front();
    return game;
  }

 protected:
  void add_game(ParsedGame game) { ready_.push_back(std::move(game)); }

 private:
  std::deque<ParsedGame> ready_;
};

}  // namespace daeguk::records
