// The library's index, apart from any database.
#include <algorithm>
#include <map>

#include "server/core/refusal.hpp"
#include "server/library/explorer.hpp"
#include "server/library/indexed_game.hpp"
#include "tests/server/records/support.hpp"

namespace daeguk::library {
namespace {

using records::tests::read_one;

// The move on a board that is turned round or over.
std::string turned(const std::string& move, int files, int symmetry) {
  std::string result;
  for (std::size_t at = 0; at < move.size();) {
    const std::size_t end = std::min(move.find_first_not_of("0123456789", at + 1), move.size());
    if (end == at + 1) return result + move[at];
    int file = move[at] - 'a';
    int rank = std::stoi(move.substr(at + 1)) - 1;
    if (symmetry % 2 == 1) file = files - 1 - file;
    for (int turns = symmetry / 2; turns > 0; --turns) file = files - 1 - std::exchange(rank, file);
    result += static_cast<char>('a' + file) + std::to_string(rank + 1);
    at = end;
  }
  return result;
}

struct Mirrored {
  std::string_view game;
  std::optional<std::string_view> start;
  std::optional<std::string_view> mirrored_start;
  int files;
  int symmetries;
};

std::string moves_from(std::string_view position, const std::vector<std::string>& texts) {
  const CanonicalPosition canonical(*rules::find_game("janggi"), position);
  PostingLists lists;
  GameId id = 0;
  for (const std::string& text : texts) {
    const IndexedGame game = index_game(read_one(text));
    add_postings(lists, ++id, game.outcome, game.visits);
  }
  std::vector<Posting> postings;
  find_postings(lists[0][bucket_of(canonical.key())], 0, canonical.key(), postings);
  const MoveStatistics found = move_statistics(canonical, postings);
  return std::to_string(found.results.games) + ": " + listed(found.moves, [](const PlayedMove& played) {
           const auto& [games, wins, draws] = played.results;
           return played.move + ' ' + std::to_string(games) + " +" + std::to_string(wins[Side::first]) + '=' +
                  std::to_string(draws) + '-' + std::to_string(wins[Side::second]);
         });
}

}  // namespace

TEST_CASE("a game and its mirror image have the same keys, and each sees the other's moves as its own") {
  Random random(5);
  for (const Mirrored& kind :
       {Mirrored{"janggi", {}, {}, 9, 2}, Mirrored{"omok", {}, {}, 15, 8},
        Mirrored{"reverse-chess", "k7/8/2P5/8/8/5p2/8/6K1 b", "7k/8/5P2/8/8/2p5/8/1K6 b", 8, 2}}) {
    const rules::GameType& game = *rules::find_game(kind.game);
    for (int round = 0; round < 40; ++round) {
      const int symmetry = random.between(1, kind.symmetries - 1);
      const auto table = std::move(*game.open({.rules = game.rule_sets[0], .position = kind.start}));
      const auto mirror =
          std::move(*game.open({.rules = game.rule_sets[0], .position = kind.mirrored_start}));
      for (int ply = 0; ply < 60 && !table->outcome(); ++ply) {
        const CanonicalPosition ours(game, table->position());
        const CanonicalPosition theirs(game, mirror->position());
        const std::string move = table->random_move(random);
        const std::string mirrored = turned(move, kind.files, symmetry);
        CAPTURE(table->position() + ' ' + move);
        REQUIRE(ours.key() == theirs.key());
        REQUIRE(ours.decode(ours.encode(move)) == move);
        REQUIRE(ours.equivalence_class(ours.encode(move)) ==
                theirs.equivalence_class(theirs.encode(mirrored)));
        REQUIRE(mirror->check(theirs.decode(ours.encode(move))));
        REQUIRE((table->play(move) && mirror->play(mirrored)));
        REQUIRE(CanonicalPosition(game, table->position()).key() != ours.key());
      }
    }
  }
}

TEST_CASE("a posting list gives back what was put in it, for that key alone") {
  Random random(6);
  PostingLists lists;
  std::map<PositionKey, std::vector<Posting>> expected;
  for (GameId game = 250; game < 270; ++game) {
    const auto outcome = static_cast<GameOutcome>(random.between(0, 3));
    std::vector<Visit> visits;
    for (PositionKey key = 7; key < 7 + (5 * bucket_count); key += bucket_count) {
      visits.push_back({key, static_cast<std::uint16_t>(random.between(0, 1000)),
                        static_cast<MoveCode>(random.next() % (1U << move_code_bits))});
      if (game != 260) expected[key].push_back({game, outcome, visits.back().ply, visits.back().move});
    }
    add_postings(lists, game, outcome, visits);
  }
  for (const auto& [key, postings] : expected) {
    std::vector<Posting> found;
    find_postings(lists[0][7], 0, key, found);
    find_postings(without_game(lists[1][7], 260), 1, key, found);
    CHECK(found == postings);
  }
}

TEST_CASE("the explorer counts transpositions and mirror images together, and a game once") {
  const std::vector<std::string> games{"i4h4 b10c8 h1g3 a7b7 1-0",     "h1g3 b10c8 i4h4 a7b7 0-1",
                                       "a4b4 h10g8 b1c3 i7h7 1/2-1/2", "i4h4 b10c8 h1g3 e7d7 *",
                                       "i4h4 b10c8 h1g3 1-0",          "a1a2 a10a9 a2a1 a9a10 e4d4 1-0"};
  CHECK(moves_from(records::tests::usual_start, games) == "6: i4h4 4 +2=1-0, a1a2 1 +1=0-0, h1g3 1 +0=0-1");
  CHECK(moves_from("r1ba1abnr/4k4/1cn4c1/p1p1p1p1p/9/9/P1P1P1PP1/1C4NC1/4K4/RNBA1AB1R b", games) ==
        "5: a7b7 3 +1=1-1, e7d7 1 +0=0-0");
  CHECK(moves_from("rnba1ab1r/4k4/1c4nc1/p1p1p1p1p/9/9/1PP1P1P1P/1CN4C1/4K4/R1BA1ABNR b", games) ==
        "5: i7h7 3 +1=1-1, e7f7 1 +0=0-0");
}

TEST_CASE(
    "two copies of a long game are one whatever their headers, and of a short game only with the same "
    "players") {
  const auto digest = [](const std::string& name, int rounds) {
    return index_game(read_one("[White \"" + name + "\"]\n" +
                               records::tests::repeated(rounds, "a1a2 a10a9 a2a1 a9a10 ")))
        .digest;
  };
  CHECK(digest("Kim", 10) == digest("Lee", 10));
  CHECK(digest("Kim", 10) != digest("Kim", 11));
  CHECK(digest("Kim", 2) == digest("ＫＩＭ", 2));
  CHECK(digest("Kim", 2) != digest("Lee", 2));
}

TEST_CASE("the catalogue finds part of a name, a range of dates and a side's opening") {
  Catalogue catalogue;
  catalogue.put(1, {"janggi", {{"김 초보", "lee"}}, "봄 대회", "2024-03-01", "gwima/gwima/eotsang"});
  catalogue.put(2, {"janggi", {{"park", "leeds"}}, "", date_key("2025년"), "gwima-myeonma/wonangma", true});
  catalogue.put(3, {"omok", {{"lee", ""}}, "가을 대회", date_key("unknown"), ""});
  const auto found = [&](const GameFilter& filter) {
    return listed(catalogue.search(filter), [](GameId id) { return std::to_string(id); });
  };
  CHECK(found({}) == "1, 2, 3");
  CHECK(found({.game = "janggi", .player = search_key(" ＬＥＥ ")}) == "1, 2");
  CHECK(found({.event = "대회"}) == "1, 3");
  CHECK(found({.from = "2024-03", .to = "2024-03"}) == "1");
  CHECK(found({.from = "2024-03-02"}) == "2");
  CHECK(found({.to = "2025-01"}) == "1");
  CHECK(found({.to = "2025"}) == "1, 2");
  CHECK(found({.opening = "gwima"}) == "1");
  CHECK(found({.opening = "*/wonangma"}) == "2");
  CHECK(found({.commented = true}) == "2");
}

TEST_CASE("a date is searched by as much of it as is known") {
  for (const auto* day :
       {"2020-03-01", "2020년 3월 1일 (일)", "2020-03-01 14:30", "2020-03-01,02", "2020. 3. 1."})
    CHECK(date_key(day) == "2020-03-01");
  for (const auto* month : {"2020.03.??", "2020년 3월", "2020-03-32"}) CHECK(date_key(month) == "2020-03");
  CHECK(date_key("2020.??.05") == "2020");
  CHECK(date_key("1.3.2020").empty());
}

TEST_CASE("an opening is named by the set-ups, and by the first piece to stand in front of the king") {
  const auto opening = [](const std::string& cho, const std::string& han, const std::string& moves) {
    return index_game(read_one("[초차림 \"" + cho + "\"]\n[한차림 \"" + han + "\"]\n\n" + moves))
        .entry.opening;
  };
  CHECK(opening("마상상마", "상마마상", "b1c3") == "wonangma/yanggwima");
  CHECK(opening("마상마상", "마상상마", "b1c3") == "gwima/wonangma");
  CHECK(opening("마상마상", "마상상마", "g1f3 a7b7 h1e3") == "myeonsang/wonangma");
  CHECK(opening("마상마상", "마상마상", "b1c3") != opening("마상마상", "상마상마", "b1c3"));
}

}  // namespace daeguk::library
