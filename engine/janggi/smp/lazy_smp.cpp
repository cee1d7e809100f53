#include "engine/janggi/smp/lazy_smp.hpp"

#include <algorithm>
#include <atomic>
#include <system_error>
#include <thread>
#include <utility>

#include "engine/janggi/search/root.hpp"
#include "engine/search/iterative_deepening.hpp"

namespace daeguk::engine::janggi {
namespace {

struct Common {
  const Assignment& assignment;
  Transpositions<Move>& table;
  std::atomic<std::uint64_t> nodes = 0;
  std::atomic<int> leading_depth = 1;
};

// One thread's search.
class Worker {
 public:
  Worker(Common& common, Experience& experience, int index, std::stop_token stop)
      : budget_(common.assignment.strength, std::move(stop), &common.nodes),
        search_(common.assignment.game, common.assignment.endings, skill_for(common.assignment.strength),
                common.table, experience, budget_),
        wanted_(std::min(common.assignment.lines, common.assignment.moves.size())) {
    Random random(common.assignment.seed + static_cast<std::uint64_t>(index));
    candidates_ = candidates_among<Move>(common.assignment.moves, common.assignment.strength, random);
    while (roots_.size() < wanted_) roots_.emplace_back(search_, budget_);
    for (const Move move : common.assignment.moves) lines_.push_back({move});
  }

  bool spent() const { return budget_.spent(); }

  // Each line is the best among the moves that the lines before it left.
  void search_to(int depth) {
    const auto keep_line = [this](Move move) {
      std::vector<Move>& line = line_of(move);
      line.resize(1);
      std::ranges::copy(search_.replies(), std::back_inserter(line));
    };
    for (std::size_t rank = 0; rank < wanted_ && !spent(); ++rank) {
      search_root(roots_[rank], std::span(candidates_).subspan(rank), depth, budget_, keep_line);
    }
    // Pruning can let a later line score above an earlier one.
    if (!spent()) std::ranges::stable_sort(leaders(), std::greater(), &Candidate<Move>::preference);
  }

  // Reductions may hide a sooner end for a while, so the depth has to go well past the one that is known.
  bool sees_every_end(int depth) {
    return std::ranges::all_of(leaders(),
                               [&](const auto& each) { return each.is_seen_to_the_end((depth + 1) / 2); });
  }

  Progress progress() {
    Progress made{.nodes = budget_.nodes_of_all()};
    for (const Candidate<Move>& each : leaders()) {
      if (each.depth > 0) made.lines.push_back({each.depth, each.score, line_of(each.move)});
    }
    return made;
  }

  std::vector<Move> best_line() { return line_of(candidates_.front().move); }

 private:
  std::span<Candidate<Move>> leaders() { return std::span(candidates_).first(wanted_); }
  std::vector<Move>& line_of(Move move) {
    return *std::ranges::find(lines_, move, [](const std::vector<Move>& line) { return line.front(); });
  }

  Budget budget_;
  Search search_;
  std::size_t wanted_;
  std::vector<Root> roots_;  // One for each line wanted.
  std::vector<Candidate<Move>> candidates_;
  std::vector<std::vector<Move>> lines_;  // One for each candidate.
};

// Each helper has its own order of moves and every other one runs a depth ahead, so that they differ.
void help(std::stop_token stop, Common& common, int index) {
  Experience experience(skill_for(common.assignment.strength).ideas);
  Worker worker(common, experience, index, std::move(stop));
  for (int depth = 0; !worker.spent();) {
    depth = std::max(depth + 1, common.leading_depth.load(std::memory_order_relaxed) + index % 2);
    if (depth > common.assignment.strength.depth) return;
    worker.search_to(depth);
  }
}

std::vector<std::jthread> start_helpers(Common& common) {
  std::vector<std::jthread> helpers;
  for (int index = 1; index < common.assignment.threads; ++index) {
    try {
      helpers.emplace_back(help, std::ref(common), index);
    } catch (const std::system_error&) {
      break;  // The system has no more threads to give, and the search needs none of them.
    }
  }
  return helpers;
}

}  // namespace

std::vector<Move> search_in_parallel(const Assignment& assignment, Memory& memory,
                                     const std::stop_token& stop,
                                     const std::function<void(const Progress&)>& report) {
  Common common{assignment, memory.table()};
  std::vector<std::jthread> helpers = start_helpers(common);
  Worker leader(common, memory.experience(), 0, stop);
  for (int depth = 1; depth <= assignment.strength.depth; ++depth) {
    common.leading_depth.store(depth, std::memory_order_relaxed);
    leader.search_to(depth);
    report(leader.progress());
    if (leader.spent() || stop.stop_requested() || leader.sees_every_end(depth)) break;
  }
  for (std::jthread& helper : helpers) helper.request_stop();  // All at once, before the first is waited for.
  return leader.best_line();
}

}  // namespace daeguk::engine::janggi
