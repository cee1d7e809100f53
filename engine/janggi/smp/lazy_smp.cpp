#include "engine/janggi/smp/lazy_smp.hpp"

#include <algorithm>
#include <atomic>
#include <system_error>
#include <thread>

#include "engine/janggi/search/root.hpp"
#include "engine/search/iterative_deepening.hpp"

namespace daeguk::engine::janggi {
namespace {

struct SharedState {
  const SearchRequest& request;
  TranspositionTable<Move>& tt;
  std::atomic<std::uint64_t> nodes = 0;
  std::atomic<int> main_depth = 1;
};

// One thread's search.
class Worker {
 public:
  Worker(SharedState& shared, ThreadData& thread_data, int index, StopSignal stop)
      : limits_(shared.request.strength, stop, &shared.nodes),
        search_(shared.request.game, shared.request.endings, config_for(shared.request.strength), shared.tt,
                thread_data, limits_),
        multi_pv_(std::min(shared.request.multi_pv, shared.request.moves.size())) {
    Random random(shared.request.seed + static_cast<std::uint64_t>(index));
    root_moves_ = make_root_moves<Move>(shared.request.moves, shared.request.strength, random);
    while (roots_.size() < multi_pv_) roots_.emplace_back(search_, limits_);
    for (const Move move : shared.request.moves) pvs_.push_back({move});
  }

  bool reached() const { return limits_.reached(); }

  // MultiPV: each PV is the best among the root moves that the PVs before it left.
  void search_to(int depth) {
    const auto keep_pv = [this](Move move) {
      std::vector<Move>& line = pv_of(move);
      line.resize(1);
      std::ranges::copy(search_.pv_after_root_move(), std::back_inserter(line));
    };
    for (std::size_t rank = 0; rank < multi_pv_ && !reached(); ++rank) {
      search_root(roots_[rank], std::span(root_moves_).subspan(rank), depth, limits_, keep_pv);
    }
    // Pruning can let a later PV score above an earlier one.
    if (!reached()) std::ranges::stable_sort(best_moves(), std::greater(), &RootMove<Move>::sort_key);
  }

  // Reductions may hide a sooner end for a while, so the depth has to go well past the one that is known.
  bool is_solved(int depth) {
    return std::ranges::all_of(best_moves(),
                               [&](const auto& each) { return each.is_solved_at((depth + 1) / 2); });
  }

  SearchInfo<Move> info(int fullness) {
    SearchInfo<Move> result{{}, limits_.total_nodes(), search_.selective_depth(), fullness};
    for (const RootMove<Move>& each : best_moves()) {
      if (each.depth > 0) result.lines.push_back({each.depth, each.score, pv_of(each.move)});
    }
    return result;
  }

  std::vector<Move> best_pv() { return pv_of(root_moves_.front().move); }

 private:
  std::span<RootMove<Move>> best_moves() { return std::span(root_moves_).first(multi_pv_); }
  std::vector<Move>& pv_of(Move move) {
    return *std::ranges::find(pvs_, move, [](const std::vector<Move>& line) { return line.front(); });
  }

  SearchLimits limits_;
  Search search_;
  std::size_t multi_pv_;
  std::vector<Root> roots_;  // One for each PV.
  std::vector<RootMove<Move>> root_moves_;
  std::vector<std::vector<Move>> pvs_;  // One for each root move.
};

// Each helper has its own order of moves and every other one runs a depth ahead, so that they differ.
void run_helper(const std::stop_token& stop, SharedState& shared, int index) {
  ThreadData thread_data(config_for(shared.request.strength).features);
  Worker worker(shared, thread_data, index, stop);
  for (int depth = 0; !worker.reached();) {
    depth = std::max(depth + 1, shared.main_depth.load(std::memory_order_relaxed) + index % 2);
    if (depth > shared.request.strength.depth) return;
    worker.search_to(depth);
  }
}

std::vector<std::jthread> start_helpers(SharedState& shared) {
  std::vector<std::jthread> helpers;
  for (int index = 1; index < shared.request.threads; ++index) {
    try {
      helpers.emplace_back(run_helper, std::ref(shared), index);
    } catch (const std::system_error&) {
      break;  // The system has no more threads to give, and the search needs none of them.
    }
  }
  return helpers;
}

}  // namespace

std::vector<Move> lazy_smp_search(const SearchRequest& request, SearchMemory& memory,
                                  const std::stop_token& stop,
                                  const std::function<void(const SearchInfo<Move>&)>& report) {
  SharedState shared{request, memory.tt()};
  std::vector<std::jthread> helpers = start_helpers(shared);
  Worker main_worker(shared, memory.thread_data(), 0, stop);
  for (int depth = 1; depth <= request.strength.depth; ++depth) {
    shared.main_depth.store(depth, std::memory_order_relaxed);
    main_worker.search_to(depth);
    report(main_worker.info(memory.tt().fullness()));
    if (main_worker.reached() || stop.stop_requested() || main_worker.is_solved(depth)) break;
  }
  for (std::jthread& helper : helpers) helper.request_stop();  // All at once, before the first is waited for.
  return main_worker.best_pv();
}

}  // namespace daeguk::engine::janggi
