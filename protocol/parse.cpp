#include "protocol/parse.hpp"

#include <algorithm>
#include <array>

#include "protocol/document.hpp"
#include "protocol/errors.hpp"

namespace daeguk::protocol {
namespace {

constexpr std::size_t longest_id = 256;

std::optional<std::string> read_id(const Json& root) {
  const auto id = root.find("id");
  if (id == root.end()) return std::nullopt;
  const bool fits =
      id->is_number() || (id->is_string() && id->get_ref<const std::string&>().size() <= longest_id);
  return fits ? std::optional(id->dump()) : std::nullopt;
}

std::optional<match::TimeControl> read_clock(Fields& in) {
  using match::TimeControl;
  auto fields = in.object("clock");
  if (!fields) return std::nullopt;
  const TimeControl clock{.main = fields->seconds("main", TimeControl::longest),
                          .increment = fields->seconds("increment", TimeControl::longest),
                          .byoyomi = fields->seconds("byoyomi", TimeControl::longest),
                          .periods = fields->whole("periods", TimeControl::most_periods).value_or(0)};
  if (auto flaw = clock.flaw()) in.complain(std::move(*flaw));
  return clock;
}

Request read_hello(Fields& in) {
  if (const auto spoken = in.required("protocol", in.whole("protocol")); spoken != version) {
    in.complain({Code::bad_request, "this server speaks protocol " + std::to_string(version) + ", not " +
                                        std::to_string(spoken)});
  }
  return Hello{in.text("nickname"), in.text("token"), in.flag("thin")};
}

Request read_create(Fields& in) {
  Board board = read_board(in);
  const std::string against = in.required_text("opponent");
  const auto opponent = match::opponent_names.find(against);
  if (!opponent) in.complain(not_one_of("opponent", against, listed(match::opponent_names.all)));
  return Create{.board = std::move(board),
                .opponent = opponent.value_or(match::Opponent::person),
                .level = in.text("level"),
                .side = in.text("side"),
                .setup = in.text("setup"),
                .clock_given = in.mentions("clock"),
                .clock = read_clock(in)};
}

match::Turn read_turn(Fields& in) { return in.required("turn", in.whole("turn")); }

Request at_match(Fields& in, Action action) { return AtMatch{in.required_text("match"), std::move(action)}; }

struct Reader {
  std::string_view type;
  Request (*read)(Fields&);
};

constexpr std::array<Reader, 11> readers{{
    {"move", [](Fields& in) { return at_match(in, Move{read_turn(in), in.required_text("move")}); }},
    {"hello", read_hello},
    {"create", read_create},
    {"join", [](Fields& in) { return at_match(in, Join{in.text("setup")}); }},
    {"setup", [](Fields& in) { return at_match(in, Setup{in.required_text("setup")}); }},
    {"takeback", [](Fields& in) { return at_match(in, Takeback{read_turn(in)}); }},
    {"resign", [](Fields& in) { return at_match(in, Resign{}); }},
    {"hint", [](Fields& in) { return at_match(in, Hint{}); }},
    {"watch", [](Fields& in) { return at_match(in, Watch{in.whole("since")}); }},
    {"unwatch", [](Fields& in) { return at_match(in, Unwatch{}); }},
    {"ping", [](Fields& /*in*/) { return Request(Ping{}); }},
}};

Or<Request> read_request(Document& document) {
  Fields in(document.root, document.complaint);
  const std::string type = in.required_text("type");
  if (document.complaint) return *document.complaint;
  const auto* reader = std::ranges::find(readers, type, &Reader::type);
  if (reader == readers.end()) return not_one_of("type", type, listed(readers, &Reader::type));
  Request request = reader->read(in);
  if (document.complaint) return *document.complaint;
  return request;
}

}  // namespace

Message parse_message(std::string_view text, std::size_t max_nesting) {
  Document document = read_object(text, max_nesting);
  auto id = read_id(document.root);
  if (id) return {std::move(*id), read_request(document)};
  const std::string rule =
      "\"id\" must be a number, or a string of up to " + std::to_string(longest_id) + " bytes";
  return {std::string(no_id), document.complaint.value_or(Refusal{Code::bad_request, rule})};
}

}  // namespace daeguk::protocol
