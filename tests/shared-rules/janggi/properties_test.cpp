// Property tests of the move generator against its oracle, on seeded positions, and known perft counts.
#include <fstream>

#include "shared-rules/janggi/perft.hpp"
#include "shared-rules/random.hpp"
#include "tests/shared-rules/janggi/diagram.hpp"
#include "tests/shared-rules/janggi/oracle.hpp"

namespace daeguk::janggi::testing {
namespace {

// Pieces crowd round the palaces' files, where pins, screens and double checks are far commoner than in play.
Setup random_setup(Random& random) {
  Setup setup{.to_move = random.pick(both_sides)};
  const int density = random.between(20, 90);
  for (const char letter : std::string_view("AARRCCNNBBPPPPPaarrccnnbbpppppKk")) {
    const Piece piece = piece_from(letter);
    const bool confined = kind_of(piece) == Kind::king || kind_of(piece) == Kind::guard;
    const int file = confined || random.chance(40) ? random.between(3, 5) : random.between(0, 8);
    const int rank = random.between(0, confined ? 2 : 9);
    if (kind_of(piece) != Kind::king && !random.chance(density)) continue;
    setup.board[square_at(file, side_of(piece) == cho ? rank : 9 - rank)] = piece;
  }
  return setup;
}

void for_random_positions(int count, const auto& check) {
  Random random(2);
  while (count > 0) {
    const auto rule_set = static_cast<RuleSet>(count % 3);
    const Setup setup = random_setup(random);
    const auto position = Position::from(setup, rule_set);
    if (!position) continue;
    INFO(to_fen(setup), " under ", rule_set_names[count % 3]);
    check(*position, rule_set);
    --count;
  }
}

std::vector<std::string> moves_where(const Position& position, const auto& is_wanted) {
  std::vector<std::string> texts;
  for (const Square from : position.pieces(position.to_move())) {
    for (const Square to : whole_board) {
      if (is_wanted(Move{from, to})) texts.push_back(to_text(Move{from, to}));
    }
  }
  return texts;
}

std::vector<std::string> texts_of(const MoveList& moves) {
  std::vector<std::string> texts;
  for (const Move move : moves) texts.push_back(to_text(move));
  return texts;
}

TEST_CASE("the generator lists the moves that the oracle allows") {
  for_random_positions(1500, [](const Position& position, RuleSet rule_set) {
    const Side side = position.to_move();
    const auto allowed = [&](Move move) { return oracle::is_legal(position.board(), side, rule_set, move); };
    CHECK(sorted(texts_of(legal_moves(position, rule_set))) == sorted(moves_where(position, allowed)));
    CHECK(position.in_check(side) == oracle::in_check(position.board(), side));
    CHECK(position.kings_face() == oracle::kings_face(position.board()));
  });
}

TEST_CASE("judging one move, and listing captures alone, agree with the full list") {
  for_random_positions(300, [](const Position& position, RuleSet rule_set) {
    const MoveList all = legal_moves(position, rule_set);
    const auto judged_legal = [&](Move move) { return is_legal(position, rule_set, move); };
    CHECK(sorted(moves_where(position, judged_legal)) == sorted(texts_of(all)));

    const Bitboard enemies = position.pieces(other(position.to_move()));
    MoveList captures;
    for (const Move move : all) {
      if (enemies.has(move.to)) captures.add(move);
    }
    CHECK(texts_of(legal_moves_to(position, rule_set, enemies)) == texts_of(captures));
  });
}

TEST_CASE("a move leaves the position and key that a fresh reading gives, and undo restores the old ones") {
  for_random_positions(300, [](const Position& before, RuleSet rule_set) {
    Position position = before;
    for (const Move move : legal_moves(before, rule_set)) {
      if (move.is_pass() && before.in_check(before.to_move())) continue;  // That leaves no position to read.
      const Piece captured = position.play(move);
      CHECK(position ==
            *Position::from(*parse_fen(to_fen({position.board(), position.to_move()})), rule_set));
      CHECK(position.key() != before.key());
      position.undo(move, captured);
      CHECK(position == before);
    }
  });
}

TEST_CASE("a mutated FEN is refused, or reads as a position that can be played") {
  constexpr std::string_view alphabet = "/ 019KkRrCcAaPp-wb\xff";
  Random random(3);
  int opened = 0;
  for (int round = 0; round < 3000; ++round) {
    std::string fen = to_fen(random_setup(random));
    fen.replace(random.next() % fen.size(), random.next() % 2, random.next() % 2, random.pick(alphabet));
    const auto game = Game::open({.position = fen});
    if (!game) continue;
    ++opened;
    CHECK(perft(*game, 2) == perft(game_at(game->position_text()), 2));
  }
  CHECK(opened > 100);
}

TEST_CASE("perft gives Fairy-Stockfish's counts") {
  std::ifstream file(DAEGUK_SOURCE_DIR "/tests/shared-rules/janggi/perft.tsv");
  std::string line;
  REQUIRE(std::getline(file, line));  // The heading
  int positions = 0;
  for (; std::getline(file, line); ++positions) {
    const Game game = game_at(line.substr(0, line.find('\t')));
    int depth = 0;
    for (const std::string& leaves : words_of(line.substr(line.find('\t')))) {
      CHECK_MESSAGE(std::to_string(perft(game, ++depth)) == leaves, line);
    }
  }
  CHECK(positions > 0);
}

}  // namespace
}  // namespace daeguk::janggi::testing
