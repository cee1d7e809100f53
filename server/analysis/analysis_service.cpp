#include "server/analysis/analysis_service.hpp"

#include <memory>
#include <stdexcept>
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
  PendingSearch(Done<Answer> done, const std::stop_token& cancelled)
      : done_(std::move(done)), on_cancel_(cancelled, [this] {
          finish(Refusal{Code::unavailable,
                         "the search was called off: the connection or the server is closing"});
        }) {}

  void finish(Expected<Answer> answer) {
    if (const auto done = std::exchange(done_, nullptr)) done(std::move(answer));
  }

 private:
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
void AnalysisService::analyse(const Requester& requester, std::size_t cost, Work work, const Done<T>& done) {
  Job job{.purpose = Purpose::analysis, .client = requester.address};
  if (const auto refusal = limiter_.refuse(job)) {
    done(*refusal);
    return;
  }
  const auto result = std::make_shared<std::optional<Expected<T>>>();
  job.analyse = [result, work = std::move(work)](const std::stop_token& stop) {
    result->emplace(work(stop));
  };
  submit(std::move(job), requester, cost, [result, done](const Expected<Answer>& ran) {
    ran ? done(std::move(**result)) : done(ran.error());
  });
}

void AnalysisService::find_move(const Requester& requester, const protocol::AiMove& request,
                                Done<FoundMove> done) {
  auto job = job_for(requester, request);
  if (!job) {
    done(job.error());
    return;
  }
  const std::size_t cost = cost::of_move(*job->level);
  auto answered = [game = job->game, after = std::shared_ptr(job->table->clone()),
                   done = std::move(done)](const Expected<Answer>& answer) {
    if (answer && !after->play(answer->move)) throw std::logic_error("the AI's move cannot be played");
    answer ? done(FoundMove{answer->move, game, after, answer->candidates}) : done(answer.error());
  };
  submit(std::move(*job), requester, cost, std::move(answered));
}

void AnalysisService::review(const Requester& requester, const rules::GameType& game, Line line,
                             std::size_t from, const Done<ReviewPart>& done) {
  const engine::Engine& reviewer = engine::engine_for(game);
  if (!reviewer.analysis.review) {
    done(lacks(game, "review"));
    return;
  }
  auto work = [&reviewer, line = std::move(line), from](const std::stop_token& stop) -> Expected<ReviewPart> {
    const auto replayed = line();
    if (!replayed) return replayed.error();
    if (from > replayed->moves.size())
      return Refusal{Code::bad_request,
                     R"("from" must be from 0 to )" + std::to_string(replayed->moves.size())};
    return ReviewPart{*replayed, from,
                      engine::review(reviewer, *replayed, from, ReviewPart::positions, stop)};
  };
  analyse(requester, cost::review_part, std::move(work), done);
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
  analyse(requester, cost::full, work, done);
}

void AnalysisService::judge(const Requester& requester, engine::puzzles::Puzzle puzzle,
                            std::vector<std::string> tries, const Done<engine::puzzles::Judgement>& done) {
  auto work = [puzzle = std::move(puzzle), tries = std::move(tries)](
                  const std::stop_token& stop) -> Expected<engine::puzzles::Judgement> {
    auto judgement = engine::puzzles::judge(puzzle, tries, stop);
    if (!judgement) return Refusal{Code::illegal_move, judgement.error().why};
    return std::move(*judgement);
  };
  analyse(requester, cost::review_part, std::move(work), done);
}

// The replay stops where the game ends, so it is no longer than a match's.
Expected<Job> AnalysisService::job_for(const Requester& requester, const protocol::AiMove& request) const {
  const auto terms = protocol::resolve_board(request.board, defaults_);
  if (!terms) return terms.error();
  const auto level = protocol::resolve_level(*terms->game, request.level);
  if (!level) return level.error();
  Job job{.game = terms->game, .level = *level, .purpose = Purpose::advice, .client = requester.address};
  if (auto refusal = limiter_.refuse(job)) return *refusal;
  auto table = open_table(*terms);
  if (!table) return table.error();
  if (auto refusal = play_unfinished(**table, request.moves)) return *refusal;
  job.table = std::move(*table);
  job.seed = request.seed ? *request.seed : random_();
  return job;
}

void AnalysisService::submit(Job job, const Requester& requester, std::size_t cost, Done<Answer> done) {
  const auto pending = std::make_shared<PendingSearch>(std::move(done), requester.cancelled);
  job.stop = requester.cancelled;
  limiter_.submit(std::move(job), cost,
                  [pending](Expected<Answer> answer) { pending->finish(std::move(answer)); });
}

}  // namespace daeguk::analysis
