// Pictures of a board, and the preview that a match's link gets in a messenger.
#include <map>

#include "server/analysis/game_line.hpp"
#include "server/api/background_worker.hpp"
#include "server/api/routes.hpp"
#include "server/core/text.hpp"
#include "server/identity/secrets.hpp"
#include "server/pictures/pictures.hpp"

namespace daeguk::api {
namespace {

struct PictureRequest {
  bool png;
  std::int64_t width = 640;
  std::optional<std::string> bottom;  // A side's name.

  static Expected<PictureRequest> of(const Call& call) {
    constexpr std::int64_t narrowest = 100;
    constexpr std::int64_t widest = 1600;
    PictureRequest asked{.png = call.last_segment().ends_with(".png")};
    if (auto refusal = read_count(call.target, "width", narrowest, widest, asked.width)) return *refusal;
    asked.bottom = call.target.find("side");
    return asked;
  }

  Expected<Response> draw(const rules::GameType& game, const rules::Table& table, std::string last_move,
                          const std::string& title) const {
    const bool flipped = bottom == game.sides[Side::second];
    if (bottom && !flipped && bottom != game.sides[Side::first])
      return not_one_of("side", *bottom, listed(game.sides.values));
    const pictures::Drawing drawing = pictures::draw(game, {table, std::move(last_move), flipped});
    const int pixels = static_cast<int>(width);
    if (png) return api_response(pictures::to_png(drawing, pixels), "image/png");
    Response svg = api_response(pictures::to_svg(drawing, pixels, title), "image/svg+xml");
    svg.headers.emplace_back("Content-Security-Policy", "default-src 'none'");
    return svg;
  }
};

Done<Response> responding(const Call& call) {
  return [respond = call.respond](Expected<Response> response) {
    respond(response_or_error(std::move(response)));
  };
}

// Null for an empty seat.
BySide<std::optional<std::string>> names_in(const store::StoredMatch& stored) {
  BySide<std::optional<std::string>> names = stored.people.nicknames;
  for (const Side side : both_sides) {
    if (!names[side] && stored.terms.opponent == match::Opponent::ai)
      names[side] = identity::ai_nickname(stored.terms.level);
  }
  return names;
}

// In Korean and English, since a messenger says nothing of its reader.
Preview preview_of(const store::StoredMatch& stored) {
  static const std::map<std::string_view, std::string> games{
      {"janggi", "장기 · Janggi"},
      {"omok", "오목 · Omok"},
      {"alkkagi", "알까기 · Alkkagi"},
      {"reverse-chess", "리버스 체스 · Reverse chess"}};
  const auto [first, second] = names_in(stored).values;
  const std::string& game = games.at(stored.terms.game->name);
  const bool over = std::holds_alternative<match::Ended>(stored.journal.back().event);
  if (first && second) return {*first + " vs " + *second, game};
  const std::string host = first.value_or(second.value_or(""));
  return {over ? host : host + " 님의 대국 초대 · Invitation from " + host, game};
}

// With no rule set named, the first that the position fits: alkkagi's differ in the number of stones.
Expected<std::unique_ptr<rules::Table>> open_board(match::Terms terms, bool any_rules) {
  auto table = analysis::open_table(terms);
  for (const std::string_view rules : terms.game->rule_sets) {
    if (table || !any_rules) break;
    terms.rules = rules;
    if (auto other = analysis::open_table(terms)) table = std::move(other);
  }
  return table;
}

}  // namespace

Refused get_match_picture(const Call& call) {
  const auto asked = PictureRequest::of(call);
  if (!asked) return asked.error();
  const std::string id(cut(call.last_segment(), '.').before);
  if (!identity::could_be_match_id(id)) return store::no_such_match(id);
  const auto draw = [asked = *asked,
                     &limits = call.context.limits](const store::StoredMatch& stored) -> Expected<Response> {
    const auto match = match::Match::replay(stored.terms, stored.journal, limits, Tick{});
    if (!match) return match.error();
    const std::vector<std::string_view> moves = match->moves();
    return asked.draw(match->game(), match->table(), std::string(moves.empty() ? "" : moves.back()),
                      preview_of(stored).title);
  };
  call.context.queries.stored_match(id, [&background = call.context.background, client = call.request.client,
                                         draw, done = responding(call)](Expected<store::StoredMatch> stored) {
    stored ? background.run<Response>(client, std::bind_front(draw, std::move(*stored)), done)
           : done(stored.error());
  });
  return std::nullopt;
}

Refused get_board_picture(const Call& call) {
  const auto asked = PictureRequest::of(call);
  if (!asked) return asked.error();
  protocol::Board board{std::string(call.target.find("game").value_or(rules::games().front()->name))};
  board.rules = call.target.find("rules");
  board.position = call.target.find("position");
  const auto terms = protocol::resolve_board(board, call.context.defaults);
  if (!terms) return terms.error();
  const std::vector<std::string_view> words = split(call.target.find("moves").value_or(""), ' ');
  auto draw = [asked = *asked, terms = *terms, any_rules = !board.rules,
               moves = std::vector<std::string>(words.begin(), words.end())]() -> Expected<Response> {
    const auto opened = open_board(terms, any_rules);
    if (!opened) return opened.error();
    rules::Table& table = **opened;
    if (auto refusal = analysis::play_all(table, moves)) return *refusal;
    std::string last;
    if (!moves.empty()) {
      table.undo();
      last = *table.check(moves.back());
      static_cast<void>(table.play(last));
    }
    return asked.draw(*terms.game, table, last, std::string(terms.game->name));
  };
  call.context.background.run<Response>(call.request.client, std::move(draw), responding(call));
  return std::nullopt;
}

// The page is served whatever becomes of the lookup.
Refused get_match_page(const Call& call) {
  const StaticFiles& files = call.context.files;
  auto plain = files.serve(call.request, call.target);
  if (!plain) return Refusal{Code::not_found, "this server has no page"};
  const std::string& id = call.last_segment();
  if (!identity::could_be_match_id(id)) {
    call.respond(std::move(*plain));
    return std::nullopt;
  }
  call.context.queries.stored_match(
      id, [&files, id, root = call.request.origin + files.site().base_path, plain = std::move(*plain),
           respond = call.respond](const Expected<store::StoredMatch>& stored) {
        if (!stored) {
          respond(plain);
          return;
        }
        Preview preview = preview_of(*stored);
        preview.url = root + "/match/" + id;
        preview.image = root + "/api/matches/" + id + ".png";
        respond(*files.page_with(preview));
      });
  return std::nullopt;
}

}  // namespace daeguk::api
