// Reading tournaments: the table, its files, and a player's list.
#include <algorithm>
#include <memory>

#include "server/api/background_worker.hpp"
#include "server/api/record_file.hpp"
#include "server/api/routes.hpp"
#include "server/api/tournament_cache.hpp"
#include "server/records/records.hpp"

namespace daeguk::api {
namespace {

using View = TournamentCache::View;

void with_tournament(const Call& call, std::function<void(const View&)> then) {
  call.context.tournaments.get(call.context, call.target.path[2], call.request.client,
                               [then = std::move(then), respond = call.respond](const Expected<View>& view) {
                                 view ? then(*view) : respond(error_response(view.error()));
                               });
}

// Reads one match, and writes it off the I/O thread, each time that the client has taken the last.
struct GamesExport : std::enable_shared_from_this<GamesExport> {
  using Piece = std::optional<std::string>;

  GamesExport(const ApiContext& api, std::string asker, RecordFile asked, View tournament)
      : context(api), client(std::move(asker)), file(asked), view(std::move(tournament)) {}

  void next(const Done<Piece>& done) {
    const tournament::Board* board = next_board();
    if (board == nullptr) {
      done(Piece());
      return;
    }
    context.queries.stored_match(
        *board->match, [self = shared_from_this(), board, done](Expected<store::StoredMatch> stored) {
          if (!stored) {
            done(stored.error());
            return;
          }
          self->context.background.run<Piece>(
              self->client, [self, board, match = std::move(*stored)] { return self->write(*board, match); },
              done);
        });
  }

  const tournament::Board* next_board() {
    while (place.round <= view->tournament.round_count()) {
      ++place.board;
      const tournament::Board* board = view->tournament.board(place);
      if (board == nullptr) place = {place.round + 1, 0};
      if (board != nullptr && board->match) return board;
    }
    return nullptr;
  }

  // A board at which no move was made has no record.
  Expected<Piece> write(const tournament::Board& board, const store::StoredMatch& stored) const {
    const auto is_move = [](const match::Entry& entry) {
      return std::holds_alternative<match::Moved>(entry.event);
    };
    if (std::ranges::none_of(stored.journal, is_move)) return Piece("");
    auto record = file.record_of(context, *board.match, stored);
    if (!record) return record.error();
    record->event = view->tournament.terms().name;
    if (board.result && board.source != tournament::Source::match) record->result = as_entered(*board.result);
    const auto bytes = file.bytes_of(*record);
    return bytes ? Expected<Piece>(*bytes) : bytes.error();
  }

  static std::optional<records::GameResult> as_entered(const tournament::GameResult& result) {
    using tournament::ResultKind;
    if (result.kind == ResultKind::forfeit)
      return result.winner ? std::optional(records::GameResult{result.winner, std::string(match::no_show)})
                           : std::nullopt;
    return records::GameResult{result.winner, result.kind == ResultKind::points ? "points" : ""};
  }

  const ApiContext& context;
  std::string client;
  RecordFile file;
  View view;
  tournament::Place place{1, 0};
};

}  // namespace

Refused get_tournament(const Call& call) {
  std::int64_t since = -1;
  if (auto refusal =
          call.target.find("since") ? read_count(call.target, "since", 0, Limits::none, since) : std::nullopt)
    return refusal;
  with_tournament(call, [since, respond = call.respond](const View& view) {
    Response response = api_response(view->version == since ? "" : view->json);
    if (view->version == since) response.status = 204;
    respond(std::move(response));
  });
  return std::nullopt;
}

Refused get_standings_file(const Call& call) {
  with_tournament(call, [&context = call.context, client = call.request.client,
                         respond = call.respond](const View& view) {
    const auto write = [view]() -> Expected<Response> {
      Response response = api_response(view->standings_csv(), "text/csv; charset=utf-8");
      response.headers.emplace_back("Content-Disposition",
                                    "attachment; filename=\"daeguk-" + view->id + "-standings.csv\"");
      return response;
    };
    context.background.run<Response>(client, write, [respond](Expected<Response> response) {
      respond(response_or_error(std::move(response)));
    });
  });
  return std::nullopt;
}

Refused get_tournament_games(const Call& call) {
  const auto file = RecordFile::asked_by(call.target);
  if (!file) return file.error();
  with_tournament(call, [&context = call.context, client = call.request.client, file = *file,
                         respond = call.respond](const View& view) {
    const std::string game(view->tournament.terms().matches.game->name);
    if (std::ranges::count(records::formats_of(game), file.format) == 0) {
      respond(error_response({Code::not_found, game + " has no record in that format"}));
      return;
    }
    Response response = file.attachment(view->id + "-games", "");
    response.more =
        std::bind_front(&GamesExport::next, std::make_shared<GamesExport>(context, client, file, view));
    respond(std::move(response));
  });
  return std::nullopt;
}

Refused get_players_tournaments(const Call& call) {
  const auto nickname = identity::parse_any_nickname(call.target.path[2]);
  if (!nickname) return store::no_such_player(call.target.path[2]);
  call.context.queries.tournaments_of(
      *nickname, call.context.runtime.now().utc,
      call.responding_with<std::vector<store::TournamentSummary>>(tournaments_json));
  return std::nullopt;
}

}  // namespace daeguk::api
