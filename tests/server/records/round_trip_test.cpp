#include <array>
#include <set>

#include "server/core/refusal.hpp"
#include "shared-rules/random.hpp"
#include "shared-rules/table.hpp"
#include "tests/server/records/support.hpp"

namespace daeguk::records::tests {
namespace {

constexpr auto awkward = std::to_array<std::string_view>(
    {"\"",    "\\",     "]",   "[",       "\"]",           "{", "}",  "(",  ")",  ";",    "%", "&",
     "&#34;", "&#",     "”]",  "“",       "미상",          "?", "-",  "😀", "똠", "치타", "é", "ก",
     "Ａ",    "\u3000", "1-0", "1. a4b4", "[Event \"x\"]", "₩", "a b"});

std::string awkward_text(Random& random, std::string_view joint = "") {
  std::string text(random.pick(awkward));
  for (int more = random.between(0, 3); more > 0; --more) text.append(joint).append(random.pick(awkward));
  return text;
}

// Random play goes on past every ending but mate.
Record random_record(Random& random) {
  constexpr auto positions =
      std::to_array<std::string_view>({"r1ba1ab1r/4k4/9/2p1p1p2/9/9/P3P3P/1C5C1/4K4/RN1A1A1NR b - - 0 1",
                                       "r7r/3k5/9/9/2P3P2/9/9/9/5K3/R7R w - - 12 40"});
  constexpr auto reasons = std::to_array<std::string_view>(
      {"", "checkmate", "resign", "timeout", "bikjang", "bare-king", "repetition", "move-limit",
       "double-pass", "points", "abandoned", "agreement"});
  const rules::GameType& game = *rules::find_game("janggi");
  rules::Start start{.rules = random.pick(game.rule_sets),
                     .setups = {{random.pick(game.setups), random.pick(game.setups)}}};
  if (random.chance(30)) start.position = random.pick(positions);
  const auto table = std::move(*game.open(start));
  Record record{.game = "janggi",
                .rules = std::string(start.rules),
                .position = table->position(),
                .players = {{awkward_text(random), awkward_text(random)}},
                .event = awkward_text(random),
                .date = random.chance(50) ? "2026-03-01" : "1993년"};
  for (int left = random.between(0, 250); left > 0 && !table->legal_moves()->empty(); --left) {
    if (random.chance(3)) record.comments.push_back({record.moves.size(), awkward_text(random, "\n")});
    REQUIRE(table->play(record.moves.emplace_back(random.pick(*table->legal_moves()))));
  }
  const std::array<std::optional<Side>, 3> winners{Side::first, Side::second, std::nullopt};
  if (random.chance(90)) record.result = {random.pick(winners), std::string(random.pick(reasons))};
  return record;
}

// Adds moves to the line, and now and then a variation in place of one. The table is left as it was.
void grow(Record& record, std::size_t line, rules::Table& table, Random& random) {
  std::vector<std::string> moves;
  std::vector<Comment> comments;
  const auto maybe_comment = [&] {
    if (random.chance(20)) comments.push_back({moves.size(), awkward_text(random, "\n")});
  };
  maybe_comment();
  for (int left = random.between(1, line == 0 ? 30 : 4); left > 0 && !table.outcome(); --left) {
    const std::string move = table.random_move(random);
    // In a file, a variation in place of a variation's first move belongs to the line before.
    while ((line == 0 || !moves.empty()) && record.variations.size() < 30 && random.chance(20)) {
      record.variations.push_back({line, moves.size(), {}, {}});
      grow(record, record.variations.size(), table, random);
    }
    REQUIRE(table.play(moves.emplace_back(move)));
    maybe_comment();
  }
  for (std::size_t made = 0; made < moves.size(); ++made) table.undo();
  (line == 0 ? record.moves : record.variations[line - 1].moves) = moves;
  (line == 0 ? record.comments : record.variations[line - 1].comments) = comments;
}

Record random_tree(std::string_view name, Random& random) {
  const rules::GameType& game = *rules::find_game(name);
  const std::string_view rule_set = random.pick(game.rule_sets);
  const auto table = std::move(*game.open({.rules = rule_set}));
  for (int ahead = random.chance(50) ? random.between(1, 5) : 0; ahead > 0; --ahead)
    REQUIRE(table->play(table->random_move(random)));
  Record record{.game = std::string(name),
                .rules = std::string(rule_set),
                .position = table->position(),
                .players = {{awkward_text(random), awkward_text(random)}},
                .result = GameResult{random.pick(both_sides)},
                .event = awkward_text(random)};
  grow(record, 0, **game.open({.rules = rule_set, .position = record.position}), random);
  return record;
}

// Each line from the start, with its own comments in place, whatever the lines' numbers are.
std::multiset<std::string> all_paths(const Record& record) {
  std::multiset<std::string> paths;
  for (std::size_t line = 0; line <= record.variations.size(); ++line) {
    std::string path = listed(record.moves_of(line));
    for (std::size_t branch = line; branch != 0; branch = record.variations[branch - 1].parent) {
      const Variation& variation = record.variations[branch - 1];
      path.insert(0, listed(std::span(record.moves_of(variation.parent)).first(variation.after)) + " / ");
    }
    for (const Comment& comment : record.comments_of(line))
      path += " {" + std::to_string(comment.after) + comment.text + '}';
    paths.insert(path);
  }
  return paths;
}

void damage(std::string& bytes, Random& random) {
  const std::size_t at = random.next() % bytes.size();
  switch (random.between(0, 3)) {
    case 0: bytes[at] = static_cast<char>(random.next()); break;
    case 1: bytes[at] = static_cast<char>(random.between('0', '9')); break;
    case 2: bytes.erase(at + 1, static_cast<std::size_t>(random.between(1, 40))); break;
    default: bytes.insert(at, random.pick(awkward));
  }
}

}  // namespace

TEST_CASE("writing and then reading gives the same games, whatever their text holds") {
  Random random(1);
  for (int round = 0; round < 100; ++round) {
    const std::vector<Record> games{random_record(random), random_record(random)};
    for (const Format format : {Format::gib, Format::pgn}) {
      const std::string text = *write(games[0], format) + *write(games[1], format);
      CAPTURE(text);
      REQUIRE(read_all(text) == games);
      REQUIRE(read_all(encode(text, Encoding::cp949)) == games);
    }
  }
}

TEST_CASE("a tree of variations with comments survives writing and reading, and is then written the same") {
  Random random(3);
  std::size_t nested = 0;
  for (int round = 0; round < 100; ++round) {
    for (const auto& [game, format] :
         {std::pair("janggi", Format::pgn), {"reverse-chess", Format::pgn}, {"omok", Format::sgf}}) {
      const Record tree = random_tree(game, random);
      const std::string text = *write(tree, format);
      CAPTURE(text);
      const Record again = read_one(text);
      REQUIRE(all_paths(again) == all_paths(tree));
      REQUIRE(again.moves == tree.moves);
      REQUIRE((again.players == tree.players && again.event == tree.event &&
               again.position == tree.position && again.rules == tree.rules));
      REQUIRE(write(again, format) == text);
      nested += static_cast<std::size_t>(std::ranges::count_if(tree.variations, &Variation::parent));
    }
  }
  CHECK(nested > 100);
}

TEST_CASE("a name whose CP949 bytes are also UTF-8 comes back as it was") {
  const Record game{.game = "janggi",
                    .rules = "standard",
                    .position = std::string(usual_start),
                    .players = {{"치타", "b"}}};
  CHECK(read_one(encode(*write(game, Format::pgn), Encoding::cp949)) == game);
}

TEST_CASE("whatever is read from a damaged file can be played under the rules that it names") {
  Random random(2);
  for (int round = 0; round < 300; ++round) {
    const std::string text = *write(random_record(random), random.chance(50) ? Format::gib : Format::pgn);
    std::string bytes = encode(text, random.chance(50) ? Encoding::utf8 : Encoding::cp949);
    for (int edits = random.between(1, 4); edits > 0; --edits) damage(bytes, random);
    CAPTURE(bytes);
    for (const Record& game : read_all(bytes)) {
      if (game.position.empty()) continue;
      auto table = rules::find_game(game.game)->open({.rules = game.rules, .position = game.position});
      REQUIRE(table);
      for (const std::string& move : game.moves) REQUIRE(((*table)->check(move) && (*table)->play(move)));
      if (game.error) CHECK(game.error->ply == game.moves.size() + 1);
    }
  }
}

}  // namespace daeguk::records::tests
