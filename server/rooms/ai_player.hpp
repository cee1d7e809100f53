// The AI as a player in one match: it thinks when its turn comes, and then has a move to make. A level that
// ponders goes on thinking while its opponent does.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>

#include "server/analysis/scoped_search.hpp"
#include "server/identity/secrets.hpp"
#include "server/match/match.hpp"

namespace daeguk::rooms {

class AiPlayer {
 public:
  AiPlayer(analysis::Searcher& searcher, const identity::Random& random)
      : searcher_(searcher), random_(random) {}

  // Starts thinking if the AI is newly to move, and stops if its turn has passed. `ready` is called with a
  // move in hand.
  void update(const match::Match& match, const std::function<void()>& ready);

  // When the move in hand may be made. A quick level holds it back, so that people can see their own move
  // land, and a grade for as long as a person might think.
  std::optional<Tick> move_due(const match::Match& match) const;
  const match::Play& move() const { return *thinking_->move; }
  // Drops the search and the move in hand, so that the next `update` starts afresh.
  void reset() { thinking_.reset(); }

 private:
  // About one turn: its own, or the opponent's while it ponders.
  struct Thinking {
    match::Turn turn;
    Millis reply_after{};
    std::optional<analysis::ScopedSearch> search;
    std::optional<match::Play> move;
  };

  void think(const match::Match& match, const std::function<void()>& ready);
  analysis::Job job_for(const match::Match& match, analysis::Purpose purpose) const;

  analysis::Searcher& searcher_;
  const identity::Random& random_;
  // Given at the first turn of a level that ponders, so that merely looking at an old match starts no search.
  std::optional<std::uint64_t> session_key_;
  std::unique_ptr<Thinking> thinking_;
};

}  // namespace daeguk::rooms
