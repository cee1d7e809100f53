#include "server/records/omok/sgf_game.hpp"

#include <array>

namespace daeguk::records {
namespace {

constexpr std::size_t deepest_subtree = 2 * max_plies;

constexpr auto sgf_headers = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"PB", "Black"},
    {"PW", "White"},
    {"EV", "Event"},
    {"RO", "Round"},
    {"PC", "Site"},
    {"DT", "Date"},
    {"OT", "TimeControl"},
    {"RU", "Rules"},
});

std::optional<omok::Point> sgf_point(std::string_view value) {
  return value.size() == 2 ? point_from_top(value[0] - 'a', value[1] - 'a') : std::nullopt;
}

// As in B+, W+R, B+Time, 0 or Draw.
void add_sgf_result(ParsedGame& game, std::string_view value, std::size_t line) {
  if (value == "0" || equals_ignoring_case(value, "draw")) add_omok_result(game, std::nullopt, line);
  const bool black_won = take(value, "B+");
  if (!black_won && !take(value, "W+")) return;
  add_omok_result(game, black_won ? omok::black : omok::white, line);
  if (value.starts_with('R')) game.add_header("Termination", "resign", line);
  if (value.starts_with('T')) game.add_header("Termination", "timeout", line);
}

}  // namespace

void SgfGame::open_subtree(std::size_t line) {
  end_node();
  if (open_.size() == deepest_subtree) {
    if (passed_over_++ == 0) end_line(ReadErrorCode::too_long, "its subtrees nest too deep", "(", line);
    return;
  }
  Subtree& parent = open_.back();
  Subtree child{parent.line, parent.plies};
  if (parent.line && parent.branch_after)
    child.line = game_.add_variation(*parent.line, *parent.branch_after, line);
  if (parent.line && !parent.branch_after) parent.branch_after = game_.line_at(*parent.line).moves.size();
  open_.push_back(child);
}

bool SgfGame::close_subtree() {
  end_node();
  passed_over_ > 0 ? void(--passed_over_) : open_.pop_back();
  return !open_.empty();
}

void SgfGame::end_node() {
  const std::string comment = std::exchange(comment_, {});
  if (open_.back().line && !game_.error)
    game_.line_at(*open_.back().line).add_comment(std::string(trimmed(comment)));
}

void SgfGame::add_property(std::string_view name, std::string_view value, std::size_t line) {
  if (name == "B" || name == "W") {
    add_move(name == "B" ? omok::black : omok::white, trimmed(value), line);
  } else if (name == "AB" || name == "AW") {
    add_stones(name == "AB" ? omok::black : omok::white, trimmed(value), line);
  } else if (name == "C" || name == "GC") {
    comment_bytes_ += value.size();
    if (comment_bytes_ < max_comment_bytes) {
      comment_.append(comment_.empty() ? "" : "\n").append(value);
    } else {
      fail(ReadErrorCode::too_long,
           "a game may have " + std::to_string(max_comment_bytes) + " bytes of comments", "C[", line);
    }
  } else if (open_.back().plies == 0) {
    add_header(name, trimmed(value), line);
  }
}

void SgfGame::add_header(std::string_view name, std::string_view value, std::size_t line) {
  if (name == "GM" && value != "4" && !game_.error)
    game_.error = {ReadErrorCode::unknown_game, "in SGF, omok is GM[4]", ParsedGame::excerpt(value), line};
  if (name == "SZ" && value != "15" && value != "15:15" && !game_.error)
    game_.error = wrong_board_size(value, line);
  if (name == "RE") add_sgf_result(game_, value, line);
  if (name == "PL") {
    start_.to_move = value == "W" ? omok::white : omok::black;
    knows_first_mover_ = true;
  }
  for (const auto& [property, key] : sgf_headers) {
    if (name == property) game_.add_header(key, value, line);
  }
}

void SgfGame::add_move(Side side, std::string_view value, std::size_t line) {
  Subtree& subtree = open_.back();
  if (!subtree.line || game_.error) return;
  if (!std::exchange(knows_first_mover_, true)) start_.to_move = side;
  const Side to_move = subtree.plies % 2 == 0 ? start_.to_move : other(start_.to_move);
  const auto point = sgf_point(value);
  if (!point) {
    end_line(ReadErrorCode::unreadable_move, "a move is two letters from aa to oo, and omok has no pass",
             value, line);
  } else if (side != to_move) {
    end_line(ReadErrorCode::illegal_move, "it is " + std::string(omok::side_names[to_move]) + "'s turn",
             value, line);
  } else if (subtree.branch_after || subtree.plies == max_plies) {
    end_line(ReadErrorCode::malformed, "no move can stand here", value, line);
  } else {
    game_.line_at(*subtree.line).moves.push_back({to_text(*point), line});
    ++subtree.plies;
  }
}

// A point, or the corners of a rectangle as in aa:cc.
void SgfGame::add_stones(Side side, std::string_view value, std::size_t line) {
  const Cut corners = cut(value, ':');
  const auto top_left = sgf_point(corners.before);
  const auto bottom_right = sgf_point(corners.after.value_or(corners.before));
  if (!top_left || !bottom_right || open_.back().plies > 0 || open_.back().line != 0) {
    end_line(ReadErrorCode::bad_position, "stones are set on points from aa to oo, before the first move",
             value, line);
    return;
  }
  start_line_ = line;
  for (int column = column_of(*top_left); column <= column_of(*bottom_right); ++column) {
    for (int row = row_of(*bottom_right); row <= row_of(*top_left); ++row) {
      const omok::Point point = omok::point_at(column, row);
      if (start_.board.is_empty(point)) start_.board.place(side, point);
    }
  }
}

// A fault of the main line is the game's, and that of a variation ends only the variation.
void SgfGame::end_line(ReadErrorCode code, std::string why, std::string_view text, std::size_t line) {
  const auto number = std::exchange(open_.back().line, std::nullopt);
  if (number)
    *number == 0 ? fail(code, std::move(why), text, line)
                 : game_.warn_of_variation(std::move(why), text, line);
}

ParsedGame SgfGame::finish() && {
  game_.add_header("FEN", to_text(start_), start_line_);
  return std::move(game_);
}

}  // namespace daeguk::records
