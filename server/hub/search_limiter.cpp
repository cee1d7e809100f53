#include "server/hub/search_limiter.hpp"

#include <utility>

#include "server/hub/given_game.hpp"

namespace daeguk::hub {
namespace {

Refusal overloaded() {
  return {Code::busy, "too many searches are waiting for the AI; try again soon", "max-searches-waiting"};
}

std::optional<Refusal> play_out(rules::Table& table, const std::vector<std::string>& moves) {
  for (std::size_t made = 0; made < moves.size(); ++made) {
    if (auto refusal = refuse_if_over(table, made)) return refusal;
    if (const auto move = play_given(table, moves[made], made); !move) return move.error();
  }
  return refuse_if_over(table, moves.size());
}

// A search under way. It is answered once: by the pool, or as soon as its asker gives up.
class PendingSearch {
 public:
  PendingSearch(Quota::Ticket ticket, Done<analysis::Answer> done, const std::stop_token& cancelled)
      : ticket_(std::move(ticket)), done_(std::move(done)), on_cancel_(cancelled, [this] {
          finish(Refusal{Code::unavailable,
                         "the search was called off: the connection or the server is closing"});
        }) {}

  void finish(Expected<analysis::Answer> answer) {
    ticket_.reset();
    if (const auto done = std::exchange(done_, nullptr)) done(std::move(answer));
  }

 private:
  Quota::Ticket ticket_;
  Done<analysis::Answer> done_;
  std::stop_callback<std::function<void()>> on_cancel_;
};

}  // namespace

Expected<Quota::Ticket> SearchLimiter::ticket_for(const std::string& address) {
  if (Quota::Ticket ticket = searches_.take(address)) return ticket;
  return Refusal{Code::rate_limited,
                 "an address may have " + std::to_string(ports_.limits.client.searches_per_address) +
                     " hints and searches waiting",
                 "searches-per-address"};
}

Expected<Quota::Ticket> SearchLimiter::admit(const std::string& address, const engine::Level& level) {
  auto ticket = ticket_for(address);
  if (ticket && ports_.searcher.overloaded(level)) return overloaded();
  return ticket;
}

std::optional<Refusal> SearchLimiter::refuse_if_overloaded(const engine::Level& level) const {
  return ports_.searcher.overloaded(level) ? std::optional(overloaded()) : std::nullopt;
}

Expected<analysis::Job> SearchLimiter::job_for(const protocol::AiMove& request,
                                               const Defaults& defaults) const {
  const auto terms = resolve_board(request.board, defaults);
  if (!terms) return terms.error();
  const auto level = resolve_level(*terms->game, request.level);
  if (!level) return level.error();
  auto table = open_table(*terms);
  if (!table) return table.error();
  if (auto refusal = play_out(**table, request.moves)) return *refusal;
  return analysis::Job{.game = terms->game,
                       .table = std::move(*table),
                       .level = *level,
                       .seed = request.seed ? *request.seed : ports_.random(),
                       .purpose = analysis::Purpose::advice};
}

void SearchLimiter::submit(analysis::Job job, const Requester& requester, Quota::Ticket ticket,
                           Done<analysis::Answer> done) {
  const auto consultation =
      std::make_shared<PendingSearch>(std::move(ticket), std::move(done), requester.cancelled);
  job.client = requester.address;
  job.stop = requester.cancelled;
  ports_.searcher.submit(
      std::move(job), [consultation](analysis::Answer answer) { consultation->finish(std::move(answer)); });
}

void SearchLimiter::find_move(const Requester& requester, const protocol::AiMove& request,
                              const Defaults& defaults, Done<std::string> done) {
  auto job = job_for(request, defaults);
  auto ticket = job ? admit(requester.address, *job->level) : job.error();
  if (!ticket) {
    done(ticket.error());
    return;
  }
  submit(std::move(*job), requester, std::move(*ticket),
         [done = std::move(done)](Expected<analysis::Answer> answer) {
           answer ? done(std::move(answer->move)) : done(answer.error());
         });
}

std::optional<Refusal> SearchLimiter::analyse(const Requester& requester,
                                              std::function<void(const std::stop_token&)> work,
                                              Done<analysis::Answer> done) {
  auto ticket = ticket_for(requester.address);
  if (!ticket) return ticket.error();
  if (ports_.searcher.overloaded_with_analysis()) return overloaded();
  submit({.purpose = analysis::Purpose::analysis, .analyse = std::move(work)}, requester, std::move(*ticket),
         std::move(done));
  return std::nullopt;
}

}  // namespace daeguk::hub
