#include "tests/sim/invariants/replies.hpp"

#include "tests/sim/require.hpp"

namespace daeguk::sim {

bool is_stored(const Request& request, PlayerId player) {
  const MatchModel& match = *request.match;
  const std::string_view type = request.type;
  const JournalRow* row = request.turn ? match.row_for_turn(*request.turn) : nullptr;
  const bool rewound = row != nullptr && row->kind == "rewound";
  const bool agreed = match.result && match.result->reason == "agreement";
  const auto has_open_offer = [&](std::string_view offer) {
    return match.offer && match.offer->text == offer && match.players[*match.offer->side] == player;
  };
  if (type == "move") return is_move_stored(request, player);
  if (type == "resign" || type == "claim") return match.ended;
  if (type == "abort") return match.ended && match.result->reason == "aborted";
  if (type == "takeback") return rewound || has_open_offer("takeback");
  if (type == "draw") return agreed || has_open_offer("draw");
  if (type == "accept") return request.offer == "draw" ? agreed : rewound;
  if (type == "decline" && request.offer == "challenge") return match.ended && match.invited == player;
  if (type == "decline") return request.offer == "rematch" || match.rows.back().kind == "declined";
  if (type == "hint") return match.playing() && match.assisted[match.table->to_move()];
  if (type == "setup") return match.rows.size() > 1 && match.rows[match.rows.size() - 2].kind == "chose";
  return true;
}

bool is_move_stored(const Request& request, PlayerId player) {
  const JournalRow* row = request.match->row_for_turn(*request.turn);
  return row != nullptr && row->kind == "moved" && row->text == request.move &&
         request.match->players[*row->side] == player;
}

void require_valid_refusal(const Request& request, std::string_view code, bool in_time, bool stored) {
  require(code != "bad-request" && code != "bad-position" && code != "no-such-match", "a valid ",
          request.type, " is refused as ", code);
  if (request.type != "move") return;
  const MatchModel& match = *request.match;
  const bool too_late = code == "stale-turn" || code == "match-over";
  require(!too_late || !stored, "a stored move in ", match.id, " is refused when sent again");
  if (!in_time) return;
  require(code != "illegal-move" && code != "not-your-turn", "a legal move in ", match.id, " is refused as ",
          code);
  const bool lost_on_time = match.result && match.result->reason == "timeout" && match.turn() == request.turn;
  require(!too_late || !lost_on_time, "a player in ", match.id,
          " loses on time, although they moved in time");
}

void require_event(const MatchModel& match, std::int64_t seq, const JsonView& event) {
  require(seq <= match.seq(), "event ", seq, " of ", match.id, " is announced, but not stored");
  const MatchModel::Event& stored = match.events[seq - 1];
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

void require_state(const MatchModel& match, std::int64_t seq, const JsonView& state) {
  const MatchModel::Event& stored = match.events[seq - 1];
  require(state.number("turn") == stored.turn &&
              (stored.position.empty() || state["position"] == stored.position),
          "the state of ", match.id, " at event ", seq, " differs from what is stored");
}

void require_match_header(const MatchModel& match, const std::map<PlayerId, Account>& accounts,
                          const JsonView& reply) {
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
