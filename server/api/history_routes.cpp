// A player's past: all their matches, by the page or as one file, their ratings, and their record against
// another.
#include <algorithm>
#include <memory>

#include "server/api/api_json.hpp"
#include "server/api/background_worker.hpp"
#include "server/api/record_file.hpp"
#include "server/api/routes.hpp"
#include "server/identity/secrets.hpp"
#include "server/records/records.hpp"

namespace daeguk::api {
namespace {

constexpr std::int64_t most_matches_in_a_page = 200;

Expected<identity::Nickname> player_named(std::string_view text) {
  auto nickname = identity::parse_any_nickname(text);
  return nickname ? std::move(nickname) : store::no_such_player(text);
}

// `opponent` is a kind of opponent, or else a nickname. `against` is always a nickname.
Refused read_opponent(const Target& target, store::HistoryQuery& query) {
  const std::string_view opponent = target.find("opponent").value_or("all");
  query.opponent = opponent == "human" ? match::Opponent::person : match::opponent_names.find(opponent);
  const auto name = query.opponent || opponent == "all" ? target.find("against") : opponent;
  if (!name) return std::nullopt;
  const auto against = player_named(*name);
  if (!against) return against.error();
  query.against = *against;
  return std::nullopt;
}

Expected<store::HistoryQuery> history_asked_by(const Call& call) {
  const auto player = player_named(call.target.path[2]);
  if (!player) return player.error();
  store::HistoryQuery query{*player, call.context.runtime.now().utc};
  if (const auto name = call.target.find("game")) {
    const auto game = protocol::resolve_game(*name);
    if (!game) return game.error();
    query.game = (*game)->name;
  }
  if (auto refusal = read_opponent(call.target, query)) return *refusal;
  if (auto refusal = read_choice(call.target, "result", store::outcome_names, query.outcome)) return *refusal;
  return query;
}

// Reads a page of matches, and writes it off the I/O thread, each time that the client has taken the last.
struct HistoryExport : std::enable_shared_from_this<HistoryExport> {
  using Piece = std::optional<std::string>;

  HistoryExport(const Call& call, RecordFile asked, store::HistoryQuery filters)
      : context(call.context), client(call.request.client), file(asked), query(std::move(filters)) {
    query.with_journals = true;
  }

  void next(const Done<Piece>& done) {
    if (finished) {
      done(Piece());
      return;
    }
    context.queries.history(query, [self = shared_from_this(), done](Expected<store::History> page) {
      if (!page) {
        done(page.error());
        return;
      }
      self->query.cursor = page->next;
      self->finished = !page->next;
      self->context.background.run<Piece>(
          self->client, [self, matches = std::move(page->matches)] { return self->write(matches); }, done);
    });
  }

  Expected<Piece> write(const std::vector<store::PastMatch>& matches) const {
    std::string piece;
    for (const store::PastMatch& past : matches) {
      if (std::ranges::count(records::formats_of(past.terms.game->name), file.format) == 0) continue;
      const auto bytes = file.bytes_of(context, past.id, {past.terms, past.journal, past.people});
      if (!bytes) return bytes.error();
      piece += *bytes;
    }
    return Piece(std::move(piece));
  }

  const ApiContext& context;
  std::string client;
  RecordFile file;
  store::HistoryQuery query;
  bool finished = false;
};

}  // namespace

Refused get_history(const Call& call) {
  auto query = history_asked_by(call);
  if (!query) return query.error();
  if (auto refusal = read_count(call.target, "limit", 1, most_matches_in_a_page, query->limit))
    return refusal;
  if (const auto cursor = call.target.find("cursor")) {
    if (!identity::could_be_match_id(*cursor)) return store::unknown_history_cursor();
    query->cursor = *cursor;
  }
  call.context.queries.history(std::move(*query), call.responding_with<store::History>(history_json));
  return std::nullopt;
}

Refused get_history_file(const Call& call) {
  const auto file = RecordFile::asked_by(call.target);
  auto query = file ? history_asked_by(call) : file.error();
  if (!query) return query.error();
  if (query->game && std::ranges::count(records::formats_of(*query->game), file->format) == 0)
    return Refusal{Code::not_found, std::string(*query->game) + " has no record in that format"};
  const auto all = std::make_shared<HistoryExport>(call, *file, std::move(*query));
  all->next([all, respond = call.respond](Expected<HistoryExport::Piece> first) {
    Response response =
        first ? all->file.attachment("matches", std::move(**first)) : error_response(first.error());
    if (first && !all->finished) response.more = std::bind_front(&HistoryExport::next, all);
    respond(std::move(response));
  });
  return std::nullopt;
}

Refused get_rating_history(const Call& call) {
  const auto player = player_named(call.target.path[2]);
  if (!player) return player.error();
  const auto game = game_asked_by(call.target);
  if (!game) return game.error();
  call.context.queries.rating_history(
      *player, std::string((*game)->name), call.context.runtime.now().utc,
      call.responding_with<std::vector<store::RatingPoint>>(rating_history_json));
  return std::nullopt;
}

Refused get_head_to_head(const Call& call) {
  const auto player = player_named(call.target.path[2]);
  const auto rival = player ? player_named(call.last_segment()) : player.error();
  if (!rival) return rival.error();
  call.context.queries.head_to_head(*player, *rival, call.context.runtime.now().utc,
                                    call.responding_with<store::HeadToHead>(head_to_head_json));
  return std::nullopt;
}

}  // namespace daeguk::api
