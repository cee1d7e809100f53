#include "server/hub/advisor.hpp"

#include <utility>

namespace daeguk::hub {
namespace {

std::optional<Refusal> refuse_if_over(const rules::Table& table, std::size_t moves_made) {
  const auto outcome = table.outcome();
  if (!outcome) return std::nullopt;
  return Refusal{Code::match_over, "the game is over after " + std::to_string(moves_made) +
                                       " moves: " + std::string(outcome->reason)};
}

std::optional<Refusal> play_out(rules::Table& table, const std::vector<std::string>& moves) {
  for (std::size_t made = 0; made < moves.size(); ++made) {
    if (auto refusal = refuse_if_over(table, made)) return refusal;
    const auto move = table.check(moves[made]);
    if (move && table.play(*move)) continue;
    return Refusal{Code::illegal_move, "move " + std::to_string(made + 1) + ", " + in_quotes(moves[made]) +
                                           ": " + (move ? "it cannot be played" : move.error().why)};
  }
  return refuse_if_over(table, moves.size());
}

}  // namespace

Or<Quota::Ticket> Advisor::admit(const std::string& address, const ai::Level& level) {
  Quota::Ticket ticket = searches_.take(address);
  if (!ticket) {
    return Refusal{Code::rate_limited,
                   "an address may have " + std::to_string(ports_.limits.client.searches_per_address) +
                       " hints and searches waiting",
                   "searches-per-address"};
  }
  if (auto refusal = refuse_if_overloaded(level)) return *refusal;
  return ticket;
}

std::optional<Refusal> Advisor::refuse_if_overloaded(const ai::Level& level) const {
  if (!ports_.searcher.overloaded(level)) return std::nullopt;
  return Refusal{Code::busy, "too many searches are waiting for the AI; try again soon",
                 "max-searches-waiting"};
}

Or<ai::Job> Advisor::job_for(const protocol::AiMove& request, const Defaults& defaults) const {
  const auto terms = pick_board(request.board, defaults);
  if (!terms) return terms.error();
  const auto level = pick_level(*terms->game, request.level);
  if (!level) return level.error();
  auto table = terms->game->open({.rules = terms->rules, .position = terms->position});
  if (!table) return Refusal{Code::bad_position, table.error().why};
  if (auto refusal = play_out(**table, request.moves)) return *refusal;
  return ai::Job{.game = terms->game,
                 .table = std::move(*table),
                 .level = *level,
                 .seed = request.seed ? *request.seed : ports_.random(),
                 .purpose = ai::Purpose::advice};
}

void Advisor::find_move(const std::string& address, const protocol::AiMove& request, const Defaults& defaults,
                        Done<std::string> done) {
  auto job = job_for(request, defaults);
  auto ticket = job ? admit(address, *job->level) : job.error();
  if (!ticket) {
    done(ticket.error());
    return;
  }
  job->client = address;
  ports_.searcher.submit(std::move(*job),
                         [ticket = std::move(*ticket), done = std::move(done)](ai::Answer answer) mutable {
                           ticket.reset();
                           done(std::move(answer.move));
                         });
}

}  // namespace daeguk::hub
