#include "server/records/lines.hpp"

#include <stdexcept>

#include "server/core/refusal.hpp"

namespace daeguk::records {
namespace {

// Goes through every line, depth first. A move's variations come just after it.
template <class Variations, class Step>
class TreeWalk {
 public:
  TreeWalk(rules::Table& table, const Variations& variations, Step step)
      : table_(table), variations_(variations), step_(std::move(step)) {}

  void walk(std::size_t line) {
    auto branch = branches_[line].begin();
    const auto branches_at = [&](std::size_t ply) {
      return branch != branches_[line].end() && variations_[*branch - 1].after == ply;
    };
    std::size_t ply = 0;
    for (; const std::string* played = step_(line, ply); ++ply) {
      if (!branches_at(ply)) continue;
      const std::string move = *played;
      table_.undo();
      while (branches_at(ply)) walk(*branch++);
      play_or_throw(table_, move);
    }
    for (; ply > 0; --ply) table_.undo();
  }

 private:
  rules::Table& table_;
  const Variations& variations_;
  Step step_;
  Branches branches_ = branches_of(variations_);
};

// `step(line, ply)` plays that move and returns it, or returns null where the line ends.
void walk_lines(rules::Table& table, const auto& variations, auto step) {
  TreeWalk(table, variations, std::move(step)).walk(0);
}

const std::string* played(rules::Table& table, const std::string& move) {
  play_or_throw(table, move);
  return &move;
}

std::string place_of(std::size_t line, std::size_t ply) {
  return (line > 0 ? "variation " + std::to_string(line) + ", " : "") + "move " + std::to_string(ply + 1);
}

}  // namespace

std::unique_ptr<rules::Table> start_of(const Record& record) {
  auto table = rules::find_game(record.game)->open({.rules = record.rules, .position = record.position});
  if (!table) throw std::invalid_argument("a record's start is refused: " + table.error().why);
  return std::move(*table);
}

void play_or_throw(rules::Table& table, const std::string& move) {
  if (!table.play(move)) throw std::invalid_argument("a record's move cannot be played: " + move);
}

void read_main_line(const ParsedLine& parsed, rules::Table& table, const MoveReader& read, Record& record) {
  for (const auto& [text, line] : parsed.moves) {
    auto move = read(table, text);
    if (!move) {
      record.error = {move.error().code, move.error().why, ParsedGame::excerpt(text), line,
                      record.moves.size() + 1};
      return;
    }
    play_or_throw(table, record.moves.emplace_back(std::move(*move)));
  }
}

void read_variations(const ParsedGame& parsed, const MoveReader& read, Record& record) {
  if (parsed.variations.empty()) return;
  const auto table = start_of(record);
  std::vector<std::size_t> kept_as(parsed.variations.size() + 1);
  walk_lines(*table, parsed.variations, [&](std::size_t line, std::size_t ply) -> const std::string* {
    if (line == 0) return ply < record.moves.size() ? played(*table, record.moves[ply]) : nullptr;
    const ParsedVariation& written = parsed.variations[line - 1];
    if (ply == written.moves.size()) return nullptr;
    const auto& [text, text_line] = written.moves[ply];
    auto move = read(*table, text);
    if (!move) {
      if (record.warnings.empty())
        record.warnings.push_back(
            {WarningCode::bad_variation, move.error().why, ParsedGame::excerpt(text), text_line});
      return nullptr;
    }
    if (ply == 0) {
      record.variations.push_back({kept_as[written.parent], written.after, {}, written.comments});
      kept_as[line] = record.variations.size();
    }
    return played(*table, record.variations[kept_as[line] - 1].moves.emplace_back(std::move(*move)));
  });
  for (Variation& variation : record.variations)
    std::erase_if(variation.comments,
                  [&](const Comment& each) { return each.after > variation.moves.size(); });
}

std::vector<std::vector<std::string>> spell_lines(const Record& record, const MoveSpeller& spell) {
  const auto table = start_of(record);
  std::vector<std::vector<std::string>> words(record.variations.size() + 1);
  walk_lines(*table, record.variations, [&](std::size_t line, std::size_t ply) -> const std::string* {
    const std::vector<std::string>& moves = record.moves_of(line);
    if (ply == moves.size()) return nullptr;
    words[line].push_back(spell(*table, moves[ply]));
    return &moves[ply];
  });
  return words;
}

std::optional<rules::Objection> check_shape(const Record& record) {
  for (std::size_t line = 0; line <= record.variations.size(); ++line) {
    const std::string name = line > 0 ? "variation " + std::to_string(line) : "the main line";
    const std::vector<Comment>& comments = record.comments_of(line);
    const bool in_order =
        std::ranges::adjacent_find(comments, std::greater_equal(), &Comment::after) == comments.end();
    if (!in_order || (!comments.empty() && comments.back().after > record.moves_of(line).size()))
      return rules::Objection{"the comments of " + name + " must follow its moves in order, one to a move"};
    if (line == 0) continue;
    const Variation& variation = record.variations[line - 1];
    if (variation.parent >= line || variation.after >= record.moves_of(variation.parent).size() ||
        variation.moves.empty())
      return rules::Objection{name + " must have a move, in place of one of an earlier line"};
  }
  return std::nullopt;
}

std::optional<rules::Objection> check_moves(Record& record) {
  std::optional<rules::Objection> objection;
  const auto table = start_of(record);
  walk_lines(*table, record.variations, [&](std::size_t line, std::size_t ply) -> const std::string* {
    std::vector<std::string>& moves = line == 0 ? record.moves : record.variations[line - 1].moves;
    if (objection || ply == moves.size()) return nullptr;
    auto move = table->check(moves[ply]);
    if (move) return played(*table, moves[ply] = std::move(*move));
    objection = {place_of(line, ply) + ", " + in_quotes(moves[ply]) + ": " + move.error().why};
    return nullptr;
  });
  return objection;
}

}  // namespace daeguk::records
