// The rules and the AI outside a match: a position, a move, a review, a mate problem.
#include <cmath>

#include "protocol/ai_requests.hpp"
#include "protocol/write.hpp"
#include "server/analysis/analysis_service.hpp"
#include "server/analysis/game_line.hpp"
#include "server/api/background_worker.hpp"
#include "server/api/routes.hpp"
#include "server/api/study_json.hpp"
#include "server/identity/secrets.hpp"

namespace daeguk::api {
namespace {

analysis::Requester requester_of(const Call& call) { return {call.request.client, call.request.cancelled}; }

Expected<engine::GameLine> stored_line(const store::StoredMatch& stored, const Limits& limits) {
  const auto match = match::Match::replay(stored.terms, stored.journal, limits, Tick{});
  return match ? analysis::line_of(*match) : match.error();
}

void write_candidates(JsonWriter& out, const std::vector<engine::Candidate>& candidates) {
  out.key("candidates").array([&] {
    for (const auto& candidate : candidates) {
      out.object([&] {
        out.field("move", candidate.move).key("chance").decimal(std::lround(candidate.chance * 1e6), 6);
      });
    }
  });
}

}  // namespace

Refused post_ai_move(const Call& call) {
  const auto request = protocol::parse_ai_move(call.request.body, call.context.limits.max_nesting);
  if (!request) return request.error();
  const auto write = [turn = std::ssize(request->moves) + 1,
                      listed = request->candidates](const analysis::FoundMove& found) {
    return protocol::object_of([&](JsonWriter& out) {
      protocol::write_table(out.field("move", found.move), *found.game, *found.after, turn);
      if (listed && !found.candidates.empty()) write_candidates(out, found.candidates);
    });
  };
  call.context.analysis.find_move(requester_of(call), *request,
                                  call.responding_with<analysis::FoundMove>(write));
  return std::nullopt;
}

Refused post_position(const Call& call) {
  auto request = protocol::parse_position(call.request.body, call.context.limits.max_nesting);
  auto terms = request ? protocol::resolve_board(request->board, call.context.defaults) : request.error();
  if (!terms) return terms.error();
  auto replay = [terms = std::move(*terms), moves = std::move(request->moves)]() -> Expected<std::string> {
    const auto table = analysis::open_table(terms);
    if (!table) return table.error();
    if (auto refusal = analysis::play_all(**table, moves)) return *refusal;
    return protocol::object_of(
        [&](JsonWriter& out) { protocol::write_table(out, *terms.game, **table, std::ssize(moves)); });
  };
  call.context.background.run<std::string>(call.request.client, std::move(replay),
                                           call.responding_with<std::string>(std::identity()));
  return std::nullopt;
}

Refused post_review(const Call& call) {
  const ApiContext& context = call.context;
  const auto request = protocol::parse_review(call.request.body, context.limits.max_nesting);
  if (!request) return request.error();
  const auto done = call.responding_with<analysis::ReviewPart>(review_json);
  if (const auto* given = std::get_if<protocol::Review::Given>(&request->line)) {
    const auto terms = protocol::resolve_board(given->board, context.defaults);
    if (!terms) return terms.error();
    const auto line = [terms = *terms, moves = given->moves] { return analysis::line_of(terms, moves); };
    context.analysis.review(requester_of(call), *terms->game, line, request->from, done);
    return std::nullopt;
  }
  const std::string& id = std::get<protocol::Review::Stored>(request->line).match;
  if (!identity::could_be_match_id(id)) return store::no_such_match(id);
  context.queries.stored_match(id, [&context, requester = requester_of(call), from = request->from,
                                    done](Expected<store::StoredMatch> stored) {
    if (!stored) {
      done(stored.error());
      return;
    }
    const rules::GameType& game = *stored->terms.game;
    auto line = [stored = std::move(*stored), &limits = context.limits] {
      return stored_line(stored, limits);
    };
    context.analysis.review(requester, game, std::move(line), from, done);
  });
  return std::nullopt;
}

Refused post_solve(const Call& call) {
  const auto request = protocol::parse_solve(call.request.body, call.context.limits.max_nesting);
  if (!request) return request.error();
  call.context.analysis.solve(requester_of(call), *request,
                              call.responding_with<engine::MateSolution>(solution_json));
  return std::nullopt;
}

}  // namespace daeguk::api
