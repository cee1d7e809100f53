#include "protocol/host_requests.hpp"

#include "protocol/document.hpp"
#include "protocol/resolve_terms.hpp"

namespace daeguk::protocol {
namespace {

HostMatch read_host_match(Fields& in) {
  HostMatch request{.create = {.board = read_board(in),
                               .level = in.text("level"),
                               .setup = in.text("setup"),
                               .clock_given = in.mentions("clock"),
                               .clock = read_clock(in),
                               .handicap = in.text("handicap"),
                               .is_public = in.flag("public"),
                               .casual = in.flag("casual")},
                    .reference = in.required_text("reference")};
  if (auto refusal = refuse_host_id("reference", request.reference)) in.fail(std::move(*refusal));
  if (in.text("opponent").value_or("friend") != "friend")
    in.fail({Code::bad_request, R"(a host site seats two people, so "opponent" can only be "friend")"});
  const auto game = resolve_game(request.create.board.game);
  if (!game) in.fail(game.error());
  auto players = in.object("players");
  for (const Side side : both_sides) {
    auto seat = game && players ? players->object((*game)->sides[side]) : std::nullopt;
    if (!seat) {
      if (game) in.fail({Code::bad_request, R"("players" needs each of: )" + listed((*game)->sides.values)});
      return request;
    }
    request.users[side] = {seat->required_text("sub"), seat->required_text("name")};
    request.setups[side] = seat->mentions("setup") ? seat->text("setup") : request.create.setup;
  }
  if (request.users[Side::first].sub == request.users[Side::second].sub)
    in.fail({Code::bad_request, R"(the two players need different "sub"s)"});
  return request;
}

}  // namespace

Expected<HostMatch> parse_host_match(std::string_view text, std::size_t max_nesting) {
  return parse_body(text, max_nesting, read_host_match);
}

std::optional<Refusal> refuse_host_id(std::string_view field, std::string_view id) {
  constexpr std::size_t most_bytes = 255;
  if (!id.empty() && id.size() <= most_bytes && id.find('\0') == std::string_view::npos) return std::nullopt;
  return Refusal{Code::bad_request,
                 in_quotes(field) + " must have 1 to " + std::to_string(most_bytes) + " bytes, and no NUL"};
}

}  // namespace daeguk::protocol
