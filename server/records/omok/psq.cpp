#include "server/records/omok/psq.hpp"

#include "server/records/omok/headers.hpp"

namespace daeguk::records {
namespace {

constexpr std::string_view psq_signature = "Piskvorky";

// One game's lines, one at a time:
//
//   Piskvorky 15x15, 8:8, 0   The board, the cursor, and which of the two players moved first.
//   8,8,120                   Column and row from 1 at the top left, and milliseconds.
//   NAME                      Both players, or neither.
//   NAME
//   -1                        A brain's error code.
//   1,Renju                   Gomocup adds the winning player, or 0 for a draw, and the league.
class PsqGame {
 public:
  PsqGame(std::string_view header, std::size_t line) : game_(new_omok_game(line)) {
    const auto fields = split(header.substr(psq_signature.size()), ',');
    const std::string_view size = fields.empty() ? "" : fields.front();
    if (size != "15x15") game_.error = wrong_board_size(size, line);
    first_named_ = fields.size() > 2 && fields[2] == "1" ? omok::white : omok::black;
  }

  void add_line(std::string_view text, std::size_t line) {
    if (text.empty()) return;
    const auto fields = split(text, ',');
    const auto number = [&](std::size_t at) {
      return at < fields.size() ? number_in(fields[at], -9999, 9999) : std::nullopt;
    };
    if (ended_) {
      if (const auto winner = number(0); winner && fields.size() > 1) add_result(*winner, fields[1], line);
    } else if (number(0) && number(1) && names_ == 0) {
      add_move(point_from_top(*number(0) - 1, *number(1) - 1), text, line);
    } else if (names_ != 1 && number(0) && fields.size() == 1) {
      ended_ = true;
    } else if (number(0) && text.find(',') != std::string_view::npos) {
      game_.fail(ReadErrorCode::unreadable_move, "a move is a column, a row and a time", text, line);
    } else if (names_ < 2) {
      game_.add_header(omok_player_keys[names_++ == 0 ? first_named_ : other(first_named_)], text, line);
    }
  }

  ParsedGame finish() && { return std::move(game_); }

 private:
  void add_move(std::optional<omok::Point> point, std::string_view text, std::size_t line) {
    if (!point) game_.fail(ReadErrorCode::unreadable_move, "it names a point off the board", text, line);
    if (game_.moves.size() == max_plies) game_.fail(ReadErrorCode::too_long, "the board is full", text, line);
    if (!game_.error) game_.moves.push_back({to_text(*point), line});
  }

  void add_result(int winner, std::string_view league, std::size_t line) {
    game_.add_header("Rules", league, line);
    if (winner == 0) add_omok_result(game_, std::nullopt, line);
    if (winner == 1 || winner == 2)
      add_omok_result(game_, winner == 1 ? first_named_ : other(first_named_), line);
    // A brain that loses by playing on a stone has that move in the file.
    auto& moves = game_.moves;
    if (!moves.empty() && std::ranges::count(moves, moves.back().text, &ParsedLine::Move::text) > 1)
      moves.pop_back();
  }

  ParsedGame game_;
  Side first_named_;
  int names_ = 0;
  bool ended_ = false;
};

std::string_view without_padding_and_bom(std::string_view text) {
  text = trimmed(text);
  take(text, "\uFEFF");
  return trimmed(text);
}

class PsqParser final : public QueueingParser {
 public:
  void feed(std::string_view text, bool last) override {
    for (const char c : text) {
      if (c == '\n') end_line();
      if (c != '\n' && text_.size() < 2 * max_value_bytes) text_ += c;
    }
    if (!last) return;
    end_line();
    end_game();
  }

 private:
  void end_line() {
    const std::string_view text = without_padding_and_bom(truncated(text_, max_value_bytes));
    ++line_;
    if (opens_psq(text)) {
      end_game();
      game_.emplace(text, line_);
    } else if (game_) {
      game_->add_line(text, line_);
    }
    text_.clear();
  }

  void end_game() {
    if (game_) add_game(std::move(*game_).finish());
    game_.reset();
  }

  std::string text_;  // Of the line so far.
  std::size_t line_ = 0;
  std::optional<PsqGame> game_;
};

}  // namespace

bool opens_psq(std::string_view text) { return text.starts_with(psq_signature); }

std::unique_ptr<Parser> new_psq_parser() { return std::make_unique<PsqParser>(); }

std::optional<std::string> write_psq(const Record& record) {
  if (record.position != omok::to_text(omok::Position{})) return std::nullopt;
  std::string out = std::string(psq_signature) + " 15x15, 8:8, 0\n";
  for (const std::string& move : record.moves) {
    const omok::Point point = *omok::parse_point(move);
    out +=
        std::to_string(omok::column_of(point) + 1) + ',' + std::to_string(row_from_top(point) + 1) + ",0\n";
  }
  // A name must not pass for a move, an error code or a header.
  const auto is_plain = [](const std::string& name) {
    return !name.empty() && !is_digit(name.front()) && name.front() != '-' && name.front() != ',' &&
           !opens_psq(name) && !contains(name, "\n");
  };
  if (std::ranges::all_of(record.players.values, is_plain))
    out += record.players[omok::black] + '\n' + record.players[omok::white] + '\n';
  out += "-1\n";
  if (!record.result) return out;
  const auto winner = record.result->winner;
  return out + std::to_string(winner ? 1 + static_cast<int>(*winner) : 0) + ',' + record.rules + '\n';
}

}  // namespace daeguk::records
