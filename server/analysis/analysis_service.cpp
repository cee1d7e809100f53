#include "server/analysis/analysis_service.hpp"

#include <memory>
#include <utility>

#include "server/analysis/game_line.hpp"

namespace daeguk::analysis {
namespace {

Refusal lacks(const rules::GameType& game, std::string_view ability) {
  return {Code::not_allowed, std::string(game.name) + " has no " + std::string(ability)};
}

// A search under way. It is answered once: by the pool, or as soon as its requester cancels it.
class PendingSearch {
 public:
  PendingSearch(Quota::Ticket ticket, Done<Answer> done, const std::stop_token& cancelled)
      : ticket_(std::move(ticket)), done_(std::move(done)), on_cancel_(cancelled, [this] {
          finish(Refusal{Code::unavailable,
                         "the search was called off: the connection or the server is closing"});
        }) {}

  void finish(Expected<Answer> answer) {
    ticket_.reset();
    if (const auto done = std::exchange(done_, nullptr)) done(std::move(answer));
  }

 private:
  Quota::Ticket ticket_;
  Done<Answer> done_;
  std::stop_callback<std::function<void()>> on_cancel_;
};

struct MateSearch {
  const engine::Engine* solver;
  std::shared_ptr<const rules::Table> table;
  engine::MateProblem problem;
};

Expected<MateSearch> mate_search_for(const protocol::Solve& request, const protocol::Defaults& defaults) {
  const auto terms = protocol::resolve_board(request.board, defaults);
  if (!terms) return terms.error();
  const engine::Engine& solver = engine::engine_for(*terms->game);
  if (solver.analysis.solve == nullptr) return lacks(*terms->game, "mate solver");
  const engine::MateProblem problem{request.within.value_or(engine::MateProblem::longest),
                                    request.checks_only};
  if (problem.within < 1 || problem.within > engine::MateProblem::longest) {
    return Refusal{Code::bad_request,
                   R"("within" must be from 1 to )" + std::to_string(engine::MateProblem::longest)};
  }
  auto table = open_table(*terms);
  if (!table) return table.error();
  if (auto refusal = play_unfinished(**table, {})) return *refusal;
  return MateSearch{&solver, std::move(*table), problem};
}

}  // namespace

template <class T, class Work>
void AnalysisService::analyse(const Requester& requester, Work work, const Done<T>& done) {
  auto ticket = limiter_.admit_analysis(requester.address);
  if (!ticket) {
    done(ticket.error());
    return;
  }
  const auto result = std::make_shared<T>();
  Job job{.purpose = Purpose::analysis,
          .analyse = [result, work = std::move(work)](const std::stop_token& stop) { *result = work(stop); }};
  submit(std::move(job), requester, std::move(*ticket),
         [result, done](const Expected<Answer>& ran) { ran ? done(std::move(*result)) : done(ran.error()); });
}

void AnalysisService::find_move(const Requester& requester, const protocol::AiMove& request,
                                Done<std::string> done) {
  auto job = job_for(request);
  auto ticket = job ? limiter_.admit(requester.address, *job->level) : job.error();
  if (!ticket) {
    done(ticket.error());
    return;
  }
  submit(std::move(*job), requester, std::move(*ticket), [done = std::move(done)](Expected<Answer> answer) {
    answer ? done(std::move(answer->move)) : done(answer.error());
  });
}

void AnalysisService::review(const Requester& requester, engine::GameLine line, std::size_t from,
                             const Done<ReviewPart>& done) {
  const engine::Engine& reviewer = engine::engine_for(*line.game);
  if (!reviewer.analysis.review) {
    done(lacks(*line.game, "review"));
  } else if (from > line.moves.size()) {
    done(Refusal{Code::bad_request, R"("from" must be from 0 to )" + std::to_string(line.moves.size())});
  } else {
    auto work = [&reviewer, line = std::move(line), from](const std::stop_token& stop) {
      return ReviewPart{line, from, engine::review(reviewer, line, from, ReviewPart::positions, stop)};
    };
    analyse(requester, std::move(work), done);
  }
}

void AnalysisService::solve(const Requester& requester, const protocol::Solve& request,
                            const Done<engine::MateSolution>& done) {
  const auto search = mate_search_for(request, defaults_);
  if (!search) {
    done(search.error());
    return;
  }
  const auto work = [search = *search](const std::stop_token& stop) {
    return search.solver->analysis.solve(*search.table, search.problem, stop);
  };
  analyse(requester, work, done);
}

Expected<Job> AnalysisService::job_for(const protocol::AiMove& request) const {
  const auto terms = protocol::resolve_board(request.board, defaults_);
  if (!terms) return terms.error();
  const auto level = protocol::resolve_level(*terms->game, request.level);
  if (!level) return level.error();
  auto table = open_table(*terms);
  if (!table) return table.error();
  if (auto refusal = play_unfinished(**table, request.moves)) return *refusal;
  return Job{.game = terms->game,
             .table = std::move(*table),
             .level = *level,
             .seed = request.seed ? *request.seed : random_(),
             .purpose = Purpose::advice};
}

void AnalysisService::submit(Job job, const Requester& requester, Quota::Ticket ticket, Done<Answer> done) {
  const auto pending =
      std::make_shared<PendingSearch>(std::move(ticket), std::move(done), requester.cancelled);
  job.client = requester.address;
  job.stop = requester.cancelled;
  searcher_.submit(std::move(job), [pending](Answer answer) { pending->finish(std::move(answer)); });
}

}  // namespace daeguk::analysis
