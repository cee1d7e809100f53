#include "server/records/omok/sgf.hpp"

#include "server/core/text.hpp"
#include "server/records/lines.hpp"
#include "server/records/omok/sgf_game.hpp"

namespace daeguk::records {
namespace {

bool is_capital(char c) { return c >= 'A' && c <= 'Z'; }
bool is_sgf_space(char c) { return is_blank(c) || c == '\n'; }

// The syntax, a character at a time. A file is a row of game trees, and what lies between them is passed
// over.
class SgfParser final : public QueueingParser {
 public:
  void feed(std::string_view text, bool last) override {
    for (const char c : text) {
      value_ ? in_value(c) : between_values(c);
      line_ += c == '\n' ? 1 : 0;
    }
    if (!last || !game_) return;
    game_->end_node();
    game_->fail(ReadErrorCode::unclosed,
                value_ ? "the value is never closed" : "the game tree is never closed", value_ ? "[" : "(",
                line_);
    end_game();
  }

 private:
  void between_values(char c) {
    if (is_sgf_space(c)) return;
    if (!game_) {
      if (c == ';' && after_parenthesis_) game_.emplace(line_);
      after_parenthesis_ = c == '(';
      return;
    }
    constexpr std::size_t longest_name = 8;
    // Versions before 4 have small letters in a name too, which do not count.
    if (is_capital(c) && std::exchange(name_ended_, false)) name_.clear();
    if (is_capital(c) && name_.size() < longest_name) name_ += c;
    if (c == '[') value_.emplace();
    if (c == ';') game_->end_node();
    if (c == '(') game_->open_subtree(line_);
    if (c == ')' && !game_->close_subtree()) end_game();
  }

  void in_value(char c) {
    const bool escaped = std::exchange(after_backslash_, c == '\\' && !after_backslash_);
    if (c == ']' && !escaped) {
      game_->add_property(name_, *value_, line_);
      value_.reset();
      name_ended_ = true;
    } else if (!after_backslash_ && (c != '\n' || !escaped) && value_->size() < max_comment_bytes) {
      *value_ += c != '\n' && static_cast<unsigned char>(c) < ' ' ? ' ' : c;
    }
  }

  void end_game() {
    add_game(std::move(*game_).finish());
    game_.reset();
  }

  std::size_t line_ = 1;
  bool after_parenthesis_ = false;
  std::optional<SgfGame> game_;
  std::string name_;
  bool name_ended_ = true;
  std::optional<std::string> value_;
  bool after_backslash_ = false;
};

class SgfWriter {
 public:
  explicit SgfWriter(const Record& record)
      : record_(record), start_(*omok::parse_position(record.position)) {}

  std::string text() && {
    out_ = "(;FF[4]GM[4]CA[UTF-8]SZ[15]";
    add("RU", record_.rules);
    add("EV", record_.event);
    add("RO", record_.round);
    add("PC", record_.site);
    add("DT", record_.date);
    add("PB", record_.players[omok::black]);
    add("PW", record_.players[omok::white]);
    add("OT", record_.clock);
    if (record_.result) add("RE", result_text(*record_.result));
    add_start();
    add_comment(0, 0);
    out_ += '\n';
    add_moves(0, 0, start_.to_move, branches_[0]);
    return std::move(out_) + ")\n";
  }

 private:
  static std::string result_text(const GameResult& result) {
    if (!result.winner) return "0";
    const std::string winner = result.winner == omok::black ? "B+" : "W+";
    return winner + (result.reason == "resign" ? "R" : "") + (result.reason == "timeout" ? "T" : "");
  }

  static std::string letters_of(omok::Point point) {
    return {static_cast<char>('a' + column_of(point)), static_cast<char>('a' + row_from_top(point))};
  }

  void add(std::string_view name, std::string_view value) {
    if (value.empty()) return;
    out_.append(name) += '[';
    for (const char c : value) out_.append(c == ']' || c == '\\' ? "\\" : "") += c;
    out_ += ']';
  }

  void add_start() {
    for (const Side side : both_sides) {
      std::string_view name = side == omok::black ? "AB" : "AW";
      for (const omok::Point point : omok::all_points) {
        if (start_.board.has_stone(side, point)) add(std::exchange(name, ""), letters_of(point));
      }
    }
    if (start_.to_move == omok::white) add("PL", "W");
  }

  void add_comment(std::size_t line, std::size_t after) {
    const auto& comments = record_.comments_of(line);
    if (const auto found = std::ranges::find(comments, after, &Comment::after); found != comments.end())
      add("C", found->text);
  }

  // From the move `made` on. Where the line branches, its own rest is the first subtree.
  void add_moves(std::size_t line, std::size_t made, Side side, std::span<const std::size_t> branches) {
    const std::vector<std::string>& moves = record_.moves_of(line);
    const auto branches_here = [&](std::size_t branch) {
      return record_.variations[branch - 1].after == made;
    };
    for (; made < moves.size() && (branches.empty() || !branches_here(branches.front()));
         ++made, side = other(side)) {
      out_ += ';';
      add(side == omok::black ? "B" : "W", letters_of(*omok::parse_point(moves[made])));
      add_comment(line, made + 1);
    }
    if (branches.empty()) return;
    const auto here = static_cast<std::size_t>(std::ranges::count_if(branches, branches_here));
    out_ += "\n(";
    add_moves(line, made, side, branches.subspan(here));
    out_ += ')';
    for (const std::size_t branch : branches.first(here)) {
      out_ += "\n(";
      const auto& comments = record_.comments_of(branch);
      if (!comments.empty() && comments.front().after == 0) add(";C", comments.front().text);
      add_moves(branch, 0, side, branches_[branch]);
      out_ += ')';
    }
  }

  const Record& record_;
  omok::Position start_;
  Branches branches_ = branches_of(record_.variations);
  std::string out_;
};

}  // namespace

bool opens_sgf(std::string_view text) {
  constexpr std::size_t longest_preamble = 1024;
  const std::string_view preamble =
      take_while(text, [](char c) { return c != '(' && c != '['; }, longest_preamble);
  if (!take(text, "(")) return false;
  take_while(text, is_sgf_space);
  if (!take(text, ";")) return false;
  take_while(text, [](char c) { return is_sgf_space(c) || c == ';'; });
  return preamble.empty() || (!take_while(text, is_capital).empty() && text.starts_with('['));
}

std::optional<Charset> declared_sgf_charset(std::string_view bytes) {
  constexpr std::size_t longest_root = 1024;
  const std::size_t at =
      opens_sgf(bytes) ? bytes.substr(0, longest_root).find("CA[") : std::string_view::npos;
  if (at == std::string_view::npos) return std::nullopt;
  const std::string_view name = cut(bytes.substr(at + 3, longest_root), ']').before;
  return equals_ignoring_case(name.substr(0, 3), "utf") ? std::nullopt : Charset::find(name);
}

std::unique_ptr<Parser> new_sgf_parser() { return std::make_unique<SgfParser>(); }

std::optional<std::string> write_sgf(const Record& record) { return SgfWriter(record).text(); }

}  // namespace daeguk::records
