// Puzzles: choosing one, and having an attempt judged and rated. A solution is given only once an attempt is
// over.
#include <cmath>

#include "protocol/study_requests.hpp"
#include "protocol/write.hpp"
#include "server/analysis/analysis_service.hpp"
#include "server/api/background_worker.hpp"
#include "server/api/routes.hpp"
#include "server/identity/secrets.hpp"
#include "server/store/study/puzzle_store.hpp"

namespace daeguk::api {
namespace {

using engine::puzzles::Judgement;
using engine::puzzles::Progress;

constexpr std::int64_t usual_puzzles_in_a_list = 20;
constexpr std::int64_t most_puzzles_in_a_list = 5000;
constexpr std::int64_t highest_rating = 4000;
constexpr Names<Progress, 3> progress_names{{"playing", "solved", "failed"}};

std::optional<std::string> token_hash_of(const Request& request) {
  return request.bearer.empty() ? std::nullopt : std::optional(identity::digest(request.bearer));
}

void write_puzzle(JsonWriter& out, const store::RatedPuzzle& rated) {
  const engine::puzzles::Puzzle& puzzle = rated.puzzle;
  out.field("id", rated.id)
      .field("game", puzzle.game->name)
      .field("rules", puzzle.rules)
      .field("position", puzzle.position);
  out.field("theme", puzzle.theme)
      .field("rating", std::lround(rated.rating.value))
      .field("attempts", rated.rating.games);
}

std::string puzzle_json(const store::RatedPuzzle& rated) {
  return protocol::object_of([&](JsonWriter& out) { write_puzzle(out, rated); });
}

std::string list_json(const store::PuzzleList& list) {
  return protocol::object_of([&](JsonWriter& out) {
    out.key("puzzles").array([&] {
      for (const store::RatedPuzzle& rated : list.puzzles) out.object([&] { write_puzzle(out, rated); });
    });
    if (!list.solver) return;
    out.key("solver").object([&] {
      out.field("rating", std::lround(list.solver->value))
          .field("provisional", list.solver->provisional())
          .field("attempts", list.solver->games);
    });
  });
}

struct JudgedAttempt {
  Judgement judgement;
  std::vector<std::string> solution;
  std::optional<store::RatedAttempt> rated;
};

std::string attempt_json(const JudgedAttempt& attempt) {
  return protocol::object_of([&](JsonWriter& out) {
    out.field("status", progress_names[attempt.judgement.progress])
        .key("line")
        .array_of(attempt.judgement.line);
    if (attempt.judgement.progress != Progress::playing) out.key("solution").array_of(attempt.solution);
    if (!attempt.rated) return;
    out.key("rating").object([&] {
      out.field("before", std::lround(attempt.rated->before))
          .field("after", std::lround(attempt.rated->after));
      out.field("solved", attempt.rated->solved).field("first", attempt.rated->is_first);
    });
  });
}

// The steps of one request: find the puzzle, judge the moves, and rate the attempt if they end it.
struct AttemptRequest {
  const ApiContext& context;
  analysis::Requester requester;
  std::optional<std::string> token_hash;
  protocol::PuzzleMoves given;
  Done<JudgedAttempt> done;

  void judge(const store::RatedPuzzle& found) const {
    context.analysis.judge(
        requester, found.puzzle, given.moves, [self = *this, found](Expected<Judgement> judgement) {
          judgement ? self.rate(found, std::move(*judgement)) : self.done(judgement.error());
        });
  }

  void rate(const store::RatedPuzzle& found, Judgement judgement) const {
    if (given.gives_up && judgement.progress == Progress::playing) judgement.progress = Progress::failed;
    const Progress progress = judgement.progress;
    const JudgedAttempt attempt{std::move(judgement), found.puzzle.solution, std::nullopt};
    if (progress == Progress::playing || !token_hash) {
      done(attempt);
      return;
    }
    context.puzzles.rate({*token_hash, found.id, progress == Progress::solved, context.runtime.now().utc},
                         [attempt, done = done](const Expected<store::RatedAttempt>& rated) {
                           rated ? done(JudgedAttempt{attempt.judgement, attempt.solution, *rated})
                                 : done(rated.error());
                         });
  }
};

}  // namespace

Refused get_puzzles(const Call& call) {
  const ApiContext& context = call.context;
  const auto game = game_asked_by(call.target);
  if (!game) return game.error();
  store::PuzzleQuery query{.game = std::string((*game)->name),
                           .limit = usual_puzzles_in_a_list,
                           .token_hash = token_hash_of(call.request),
                           .now = context.runtime.now().utc};
  if (auto refusal = read_count(call.target, "limit", 1, most_puzzles_in_a_list, query.limit)) return refusal;
  if (auto refusal = call.target.find("rating")
                         ? read_count(call.target, "rating", 0, highest_rating, query.rating.emplace())
                         : std::nullopt)
    return refusal;
  if (const auto theme = call.target.find("theme")) {
    if (theme->find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") != std::string_view::npos)
      return Refusal{Code::bad_request, R"("theme" must be a name such as "mate-in-2")"};
    query.theme = *theme;
  }
  const auto done = call.responding_with<std::string>(std::identity());
  context.puzzles.list(std::move(query),
                       [&context, client = call.request.client, done](Expected<store::PuzzleList> list) {
                         list ? context.background.run<std::string>(
                                    client, [found = std::move(*list)] { return list_json(found); }, done)
                              : done(list.error());
                       });
  return std::nullopt;
}

Refused get_daily_puzzle(const Call& call) {
  const auto game = game_asked_by(call.target);
  if (!game) return game.error();
  call.context.puzzles.daily(**game, call.context.runtime.now().utc,
                             call.responding_with<store::RatedPuzzle>(puzzle_json));
  return std::nullopt;
}

Refused get_puzzle(const Call& call) {
  call.context.puzzles.find(call.last_segment(), call.responding_with<store::RatedPuzzle>(puzzle_json));
  return std::nullopt;
}

Refused post_puzzle_attempt(const Call& call) {
  auto given = protocol::parse_puzzle_moves(call.request.body, call.context.limits.max_nesting);
  if (!given) return given.error();
  const AttemptRequest request{call.context,
                               {call.request.client, call.request.cancelled},
                               token_hash_of(call.request),
                               std::move(*given),
                               call.responding_with<JudgedAttempt>(attempt_json)};
  call.context.puzzles.find(call.target.path[2], [request](const Expected<store::RatedPuzzle>& found) {
    found ? request.judge(*found) : request.done(found.error());
  });
  return std::nullopt;
}

}  // namespace daeguk::api
