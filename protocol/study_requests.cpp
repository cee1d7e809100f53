#include "protocol/study_requests.hpp"

#include "protocol/document.hpp"
#include "server/core/text.hpp"
#include "server/records/lines.hpp"
#include "server/records/records.hpp"

namespace daeguk::protocol {
namespace {

// No record format can hold a control character, or a line end in a header.
std::string printable(std::string text, std::string_view allowed = "") {
  const auto is_control = [&](char c) {
    return static_cast<unsigned char>(c) < ' ' && allowed.find(c) == std::string_view::npos;
  };
  std::ranges::replace_if(text, is_control, ' ');
  return std::string(trimmed(text));
}

void limit(Fields& in, std::size_t count, std::size_t most, const std::string& what) {
  if (count > most) in.fail({Code::bad_request, "a game may have " + std::to_string(most) + ' ' + what});
}

std::string read_header(Fields& in, std::string_view key) {
  std::string value = printable(in.text(key).value_or(""));
  limit(in, value.size(), records::max_value_bytes, "bytes in " + in_quotes(key));
  return value;
}

std::vector<records::Comment> read_comments(Fields& in) {
  std::vector<records::Comment> comments;
  for (Fields& each : in.objects("comments")) {
    records::Comment comment{each.required("after", each.whole<std::size_t>("after")),
                             printable(each.required_text("text"), "\n")};
    if (!comment.text.empty()) comments.push_back(std::move(comment));
  }
  return comments;
}

std::optional<records::GameResult> read_result(Fields& in, const rules::GameType& game) {
  if (!in.mentions("winner")) return std::nullopt;
  records::GameResult result{.reason = read_header(in, "reason")};
  if (result.reason.find_first_not_of("abcdefghijklmnopqrstuvwxyz-") != std::string::npos)
    in.fail({Code::bad_request, R"("reason" must be a code such as "checkmate")"});
  const auto winner = in.text("winner");
  for (const Side side : both_sides) {
    if (winner == game.sides[side]) result.winner = side;
  }
  if (winner && !result.winner) in.fail(not_one_of("winner", *winner, listed(game.sides.values)));
  return result;
}

void read_lines(Fields& in, records::Record& record) {
  record.moves = in.texts("moves");
  record.comments = read_comments(in);
  for (Fields& each : in.objects("variations")) {
    record.variations.push_back({each.required("parent", each.whole<std::size_t>("parent")),
                                 each.required("after", each.whole<std::size_t>("after")),
                                 each.texts("moves"), read_comments(each)});
    limit(in, record.variations.back().moves.size(), records::max_plies, "moves in a variation");
  }
  limit(in, record.moves.size(), records::max_plies, "moves");
  limit(in, record.variations.size(), records::max_variations, "variations");
}

records::Record read_record(Fields& in, const rules::GameType& game) {
  records::Record record{.game = std::string(game.name),
                         .result = read_result(in, game),
                         .event = read_header(in, "event"),
                         .round = read_header(in, "round"),
                         .site = read_header(in, "site"),
                         .date = read_header(in, "date"),
                         .clock = read_header(in, "clock")};
  if (auto players = in.object("players")) {
    for (const Side side : both_sides) record.players[side] = read_header(*players, game.sides[side]);
  }
  read_lines(in, record);
  return record;
}

}  // namespace

Expected<records::Record> parse_record(std::string_view text, std::size_t max_nesting,
                                       const Defaults& defaults) {
  Document document = read_object(text, max_nesting);
  Fields in(document.root, document.error);
  const Board board = read_board(in);
  const auto terms = document.error ? *document.error : resolve_board(board, defaults);
  if (!terms) return terms.error();
  const rules::GameType& game = *terms->game;
  if (records::formats_of(game.name).empty())
    return Refusal{Code::not_allowed, board.game + " has no records"};
  records::Record record = read_record(in, game);
  if (document.error) return *document.error;

  const auto table = game.open({.rules = terms->rules, .position = terms->position});
  if (!table) return Refusal{Code::bad_position, table.error().why};
  record.rules = terms->rules;
  record.position = (*table)->position();
  if (const auto objection = records::check_shape(record)) return Refusal{Code::bad_request, objection->why};
  if (const auto objection = records::check_moves(record)) return Refusal{Code::illegal_move, objection->why};
  return record;
}

Expected<PuzzleMoves> parse_puzzle_moves(std::string_view text, std::size_t max_nesting) {
  return parse_body<PuzzleMoves>(
      text, max_nesting, [](Fields& in) { return PuzzleMoves{in.texts("moves"), in.flag("give_up")}; });
}

}  // namespace daeguk::protocol
