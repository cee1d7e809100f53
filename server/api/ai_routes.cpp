// The AI outside a match: a move, a review, a mate problem.
#include "protocol/ai_requests.hpp"
#include "protocol/write.hpp"
#include "server/api/routes.hpp"
#include "server/api/study_json.hpp"
#include "server/hub/analyst.hpp"
#include "server/identity/secrets.hpp"

namespace daeguk::api {
namespace {

hub::Asker asker_of(const Call& call) { return {call.request.client, call.request.unwanted}; }

Or<engine::GameLine> stored_line(const store::StoredMatch& stored, const Limits& limits) {
  const auto match = match::Match::replay(stored.terms, stored.journal, limits, Tick{});
  return match ? hub::line_of(*match) : match.error();
}

}  // namespace

Refused post_ai_move(const Call& call) {
  const auto request = protocol::parse_ai_move(call.request.body, call.site.limits.max_nesting);
  if (!request) return request.error();
  const auto write = [](const std::string& move) {
    return protocol::object_of([&](JsonWriter& out) { out.field("move", move); });
  };
  call.site.hub.advisor().find_move(asker_of(call), *request, call.site.hub.defaults(),
                                    call.answering<std::string>(write));
  return std::nullopt;
}

Refused post_review(const Call& call) {
  const Site& site = call.site;
  const auto request = protocol::parse_review(call.request.body, site.limits.max_nesting);
  if (!request) return request.error();
  const auto review = [&site, asker = asker_of(call), from = request->from,
                       done = call.answering<hub::ReviewPart>(review_json)](Or<engine::GameLine> line) {
    line ? hub::review(site.hub.advisor(), asker, std::move(*line), from, done) : done(line.error());
  };
  if (const auto* given = std::get_if<protocol::Review::Given>(&request->line)) {
    review(hub::line_of(*given, site.hub.defaults()));
    return std::nullopt;
  }
  const std::string& id = std::get<protocol::Review::Stored>(request->line).match;
  if (!identity::could_be_match_id(id)) return store::no_such_match(id);
  site.archive.record(id, [&site, review](const Or<store::StoredMatch>& stored) {
    review(stored ? stored_line(*stored, site.limits) : stored.error());
  });
  return std::nullopt;
}

Refused post_solve(const Call& call) {
  const auto request = protocol::parse_solve(call.request.body, call.site.limits.max_nesting);
  if (!request) return request.error();
  hub::solve(call.site.hub.advisor(), asker_of(call), *request, call.site.hub.defaults(),
             call.answering<engine::Solution>(solution_json));
  return std::nullopt;
}

}  // namespace daeguk::api
