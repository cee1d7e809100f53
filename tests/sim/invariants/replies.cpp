#include "tests/sim/invariants/replies.hpp"

#include "tests/sim/environment/scheduler.hpp"

namespace daeguk::sim {
namespace {

bool is_stored(const Request& request, PlayerId player) {
  const History& match = *request.match;
  const std::string_view type = request.type;
  const JournalRow* answer = request.turn ? match.answer_to(*request.turn) : nullptr;
  const bool rewound = answer != nullptr && answer->kind == "rewound";
  const bool agreed = match.result && match.result->reason == "agreement";
  const auto stands = [&](std::string_view offer) {
    return match.offer && match.offer->text == offer && match.players[*match.offer->side] == player;
  };
  if (type == "move") return has_made(request, player);
  if (type == "resign" || type == "claim") return match.ended;
  if (type == "takeback") return rewound || stands("takeback");
  if (type == "draw") return agreed || stands("draw");
  if (type == "accept") return request.offer == "draw" ? agreed : rewound;
  if (type == "decline") return request.offer == "rematch" || match.rows.back().kind == "declined";
  if (type == "hint") return match.playing() && match.helped[match.table->to_move()];
  if (type == "setup") return match.rows.size() > 1 && match.rows[match.rows.size() - 2].kind == "chose";
  return true;
}

}  // namespace

bool has_made(const Request& request, PlayerId player) {
  const JournalRow* answer = request.match->answer_to(*request.turn);
  return answer != nullptr && answer->kind == "moved" && answer->text == request.move &&
         request.match->players[*answer->side] == player;
}

void require_stored(const Request& request, PlayerId player) {
  if (request.match == nullptr) return;
  require(is_stored(request, player), request.type, " in ", request.match->id,
          " is acknowledged, but not stored");
}

void require_fair_refusal(const Request& request, PlayerId player, std::string_view code, bool in_time) {
  require(code != "bad-request" && code != "bad-position" && code != "no-such-match", "a sound ",
          request.type, " is refused as ", code);
  if (request.type != "move") return;
  const History& match = *request.match;
  const bool too_late = code == "stale-turn" || code == "match-over";
  require(!too_late || !has_made(request, player), "a stored move in ", match.id,
          " is refused when sent again");
  if (!in_time) return;
  require(code != "illegal-move" && code != "not-your-turn", "a legal move in ", match.id, " is refused as ",
          code);
  const bool lost_on_time = match.result && match.result->reason == "timeout" && match.turn() == request.turn;
  require(!too_late || !lost_on_time, "a player in ", match.id,
          " loses on time, although they moved in time");
}

void require_event(const History& match, std::int64_t seq, const Fields& event) {
  require(seq <= match.seq(), "event ", seq, " of ", match.id, " is announced, but not stored");
  const History::Event& stored = match.events[seq - 1];
  bool same = event["type"] == stored.type && (stored.move.empty() || event["move"] == stored.move);
  if (stored.type == "ended") {
    const auto& winner = match.result->winner;
    same &= event["reason"] == match.result->reason &&
            event["winner"] == (winner ? match.game->sides[*winner] : "null");
    same &= match.result->why_not == "voided" || event["why_not"] == match.result->why_not;
  }
  require(same, "event ", seq, " of ", match.id, " differs from what is stored");
  require_state(match, seq, event.from("state"));
}

void require_state(const History& match, std::int64_t seq, const Fields& state) {
  const History::Event& stored = match.events[seq - 1];
  require(state.number("turn") == stored.turn &&
              (stored.position.empty() || state["position"] == stored.position),
          "the state of ", match.id, " at event ", seq, " differs from what is stored");
}

void require_heading(const History& match, const std::map<PlayerId, Account>& accounts, const Fields& reply) {
  for (const Side side : both_sides) {
    const PlayerId player = match.players[side].value_or(0);
    if (player == 0) continue;
    const std::string_view shown = reply.from("players")[match.game->sides[side]];
    require(shown == accounts.at(player).nickname, "match ", match.id, " shows ",
            accounts.at(player).nickname, " by the old name ", shown);
  }
  require(!match.result || reply["why_not"] == match.result->why_not, "match ", match.id,
          " shows an old result");
}

}  // namespace daeguk::sim
