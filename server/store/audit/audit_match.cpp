// Checking one match: its journal against the rules, and what is derived from the journal against that.
#include <vector>

#include "server/match/counting.hpp"
#include "server/match/match.hpp"
#include "server/store/audit/audit.hpp"
#include "server/store/sql/match_rows.hpp"
#include "server/store/sql/matches.hpp"

namespace daeguk::store::audit {
namespace {

using match::Ended;
using match::Match;
using match::WhyNot;
using Problem = std::optional<std::string>;

constexpr Limits replay_limits;  // They bound what may be decided, and a replay decides nothing.

Problem check_move(const Match& match, const match::Moved& moved) {
  const auto name = [&] { return "the move " + in_quotes(moved.move); };
  if (moved.side != match.to_move()) return name() + " is out of turn";
  if (match.table().outcome()) return name() + " comes after the game's end";
  const auto spelt = match.table().check(moved.move);
  if (!spelt) return name() + " is illegal: " + spelt.error().why;
  return *spelt == moved.move ? Problem() : name() + " should be spelt " + in_quotes(*spelt);
}

// Whether the board, as the last move left it, allows the ending or the lack of one.
Problem check_ending(const Match& match) {
  const Ended* ended = match.result();
  if (const auto outcome = match.table().outcome()) {
    if (ended != nullptr && ended->winner == outcome->winner && ended->reason == outcome->reason) return {};
    return "the moves end in " + std::string(outcome->reason) + ", and the result does not agree";
  }
  if (ended == nullptr) return match.phase() == match::Phase::over ? Problem("it has no ending") : Problem();
  const bool fits = ended->winner ? match::is_forfeit(*ended)
                                  : ended->reason == match::aborted || ended->reason == "agreement";
  return fits ? Problem() : "the result, " + in_quotes(ended->reason) + ", does not follow from the moves";
}

// The operator may strike out any result, and the day's limits any win. The other reasons follow from the
// journal and the players.
Problem check_counting(const Match& match, const Ended& ended, bool with_bot) {
  auto due = ended.reason == match::aborted ? WhyNot::aborted : match::why_not_counted(match, ended);
  if (!due && with_bot) due = WhyNot::bot;
  if (ended.why_not == due || ended.why_not == WhyNot::voided) return {};
  // Version 0.1.0 counted the AI's timeout, and its results stand.
  const bool may_count = !due || due == WhyNot::ai_timeout;
  if (may_count && (!ended.why_not || (ended.winner && ended.why_not == WhyNot::daily_limit))) return {};
  if (!due && ended.is_short && ended.why_not == WhyNot::too_short) return {};
  return due ? "its result should be left out of the ranking as " + std::string(match::why_not_names[*due])
             : "its result is left out of the ranking for no cause";
}

class MatchAuditor {
 public:
  MatchAuditor(Connection& db, MatchKey key, Summary& summary, const Report& report)
      : db_(db), key_(key), summary_(summary), report_(report) {}

  void audit() {
    if (!is_gapless()) return;
    const StoredMatch stored =
        *matches::load(db_, *db_.one<std::string>("SELECT code FROM matches WHERE id = ?", key_));
    const bool judged =
        db_.count("SELECT rules_version FROM matches WHERE id = ?", key_) == stored.terms.game->rules_version;
    if (!judged) ++summary_.unjudged;
    const auto match = replay(stored, judged);
    if (!match) return;
    if (judged) note(check_ending(*match));
    if (const Ended* ended = match->result()) {
      note(check_counting(*match, *ended, has_bot(db_, key_)));
      if (ended->is_short && !match::is_short_win(*match, *ended))
        note("its result is marked as a short win");
    }
    check_result(*match);
    check_live(*match);
    check_seats(*match);
  }

 private:
  void note(const Problem& problem) const {
    if (problem) report_(*problem);
  }

  bool is_gapless() {
    std::int64_t next = 0;
    Rows rows = db_.query("SELECT n FROM journal WHERE match_id = ? ORDER BY n", key_);
    bool more = rows.next();
    for (; more && rows.get<std::int64_t>(0) == next; more = rows.next()) ++next;
    if (!more && next > 0) return true;
    report_("entry " + std::to_string(next) + " of its journal is missing");
    return false;
  }

  // It stops at the first flaw, since what follows one means nothing.
  std::optional<Match> replay(const StoredMatch& stored, bool judged) {
    auto match = Match::open(stored.terms, replay_limits);
    if (!match) {
      report_("it cannot be set up: " + match.error().message);
      return std::nullopt;
    }
    for (const match::Entry& entry : stored.journal) {
      const auto* moved = std::get_if<match::Moved>(&entry.event);
      const std::size_t n = match->journal().size();
      Problem problem = moved != nullptr && judged ? check_move(*match, *moved) : Problem();
      if (!problem && !match->apply(entry, Tick{})) problem = "it cannot follow the entries before it";
      if (problem) {
        report_("entry " + std::to_string(n) + ": " + *problem);
        return std::nullopt;
      }
      if (moved != nullptr) ++summary_.moves;
    }
    return std::move(*match);
  }

  void check_result(const Match& match) {
    const auto ended_at = db_.one<Utc>("SELECT ended_at FROM results WHERE match_id = ?", key_);
    if (!ended_at) return;  // Had the journal an ending, it would not have loaded.
    if (match.result() == nullptr) {
      report_("it has a result, but its journal has no ending");
      return;
    }
    if (ended_at != match.journal().back().at) report_("its result and its journal differ on when it ended");
    const bool rated = !match.result()->why_not && match.terms().opponent == match::Opponent::person;
    if (db_.count("SELECT count(*) FROM rating_changes WHERE match_id = ?", key_) != (rated ? 2 : 0)) {
      report_(rated ? "it counts, but was not rated" : "it was rated, and should not have been");
    }
  }

  void check_live(const Match& match) {
    const auto wake_at = db_.one<Utc>("SELECT wake_at FROM live WHERE match_id = ?", key_);
    if (match.result() != nullptr) {
      if (wake_at) report_("it is over, but listed as live");
    } else if (!wake_at) {
      report_("it is unfinished, but not listed as live");
    } else if (match.needs_attention() && wake_at != Utc{}) {
      report_("a clock or the AI is at work in it, but a restart would not resume it");
    }
  }

  void check_seats(const Match& match) {
    const Ended* ended = match.result();
    std::string_view status = "live";
    if (ended != nullptr) status = ended->reason == match::aborted ? "aborted" : "finished";
    std::vector<match::PlayerId> people;
    for (const Side side : both_sides) {
      const auto player = match.seat(side).player;
      if (player && player != match::the_ai && people != std::vector{*player}) people.push_back(*player);
    }
    bool agree = true;
    Rows rows = db_.query("SELECT side, player, status FROM seats WHERE match_id = ?", key_);
    while (rows.next()) {
      const auto player = rows.get<match::PlayerId>(1);
      agree &= std::erase(people, player) == 1 && match.seat(rows.get<Side>(0)).player == player &&
               rows.get<std::string>(2) == status;
    }
    if (!agree || !people.empty()) report_("its seats differ from its journal");
  }

  Connection& db_;
  MatchKey key_;
  Summary& summary_;
  const Report& report_;
};

}  // namespace

void check_match(Connection& db, MatchKey key, Summary& summary, const Report& report) {
  reporting_unreadable(report, [&] { MatchAuditor(db, key, summary, report).audit(); });
}

}  // namespace daeguk::store::audit
