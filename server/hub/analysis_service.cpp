#include "server/hub/analysis_service.hpp"

#include <memory>
#include <utility>

#include "server/hub/given_game.hpp"

namespace daeguk::hub {
namespace {

Refusal lacks(const rules::GameType& game, std::string_view ability) {
  return {Code::not_allowed, std::string(game.name) + " has no " + std::string(ability)};
}

// Runs `work` on a worker, and hands its result to `done` on this thread.
template <class T, class Work>
void work_out(SearchLimiter& limiter, const Requester& requester, Work work, const Done<T>& done) {
  const auto result = std::make_shared<T>();
  const auto refusal = limiter.analyse(
      requester, [result, work = std::move(work)](const std::stop_token& stop) { *result = work(stop); },
      [result, done](const Expected<analysis::Answer>& ran) {
        ran ? done(std::move(*result)) : done(ran.error());
      });
  if (refusal) done(*refusal);
}

struct Posed {
  const engine::Engine* engine;
  std::shared_ptr<const rules::Table> table;
  engine::Problem problem;
};

Expected<Posed> pose(const protocol::Solve& request, const Defaults& defaults) {
  const auto terms = resolve_board(request.board, defaults);
  if (!terms) return terms.error();
  const engine::Engine& engine = engine::engine_for(*terms->game);
  if (engine.analysis.solve == nullptr) return lacks(*terms->game, "mate solver");
  const engine::Problem problem{request.within.value_or(engine::Problem::longest), request.checks_only};
  if (problem.within < 1 || problem.within > engine::Problem::longest) {
    return Refusal{Code::bad_request,
                   R"("within" must be from 1 to )" + std::to_string(engine::Problem::longest)};
  }
  auto table = open_table(*terms);
  if (!table) return table.error();
  if (auto refusal = refuse_if_over(**table, 0)) return *refusal;
  return Posed{&engine, std::move(*table), problem};
}

}  // namespace

Expected<engine::GameLine> line_of(const match::Match& match) {
  if (match.phase() != match::Phase::over) {
    return Refusal{Code::match_in_play, "a match can be reviewed only once it is over"};
  }
  const auto moves = match.moves();
  return engine::GameLine{
      &match.game(), match.terms().rules, match.starting_position(), {moves.begin(), moves.end()}};
}

Expected<engine::GameLine> line_of(const protocol::Review::Given& given, const Defaults& defaults) {
  const auto terms = resolve_board(given.board, defaults);
  if (!terms) return terms.error();
  const auto table = open_table(*terms);
  if (!table) return table.error();
  engine::GameLine line{terms->game, terms->rules, (*table)->position()};
  for (const std::string& text : given.moves) {
    auto move = play_given(**table, text, line.moves.size());
    if (!move) return move.error();
    line.moves.push_back(std::move(*move));
  }
  return line;
}

void review(SearchLimiter& limiter, const Requester& requester, engine::GameLine line, std::size_t from,
            const Done<ReviewPart>& done) {
  const engine::Engine& engine = engine::engine_for(*line.game);
  if (!engine.analysis.review) {
    done(lacks(*line.game, "review"));
  } else if (from > line.moves.size()) {
    done(Refusal{Code::bad_request, R"("from" must be from 0 to )" + std::to_string(line.moves.size())});
  } else {
    auto work = [&engine, line = std::move(line), from](const std::stop_token& stop) {
      return ReviewPart{line, from, engine::review(engine, line, from, ReviewPart::positions, stop)};
    };
    work_out(limiter, requester, std::move(work), done);
  }
}

void solve(SearchLimiter& limiter, const Requester& requester, const protocol::Solve& request,
           const Defaults& defaults, const Done<engine::Solution>& done) {
  const auto posed = pose(request, defaults);
  if (!posed) {
    done(posed.error());
    return;
  }
  const auto work = [posed = *posed](const std::stop_token& stop) {
    return posed.engine->analysis.solve(*posed.table, posed.problem, stop);
  };
  work_out(limiter, requester, work, done);
}

}  // namespace daeguk::hub
