#include "server/api/tournament_view.hpp"

#include <utility>

#include <boost/algorithm/string/case_conv.hpp>
#include <boost/algorithm/string/erase.hpp>
#include <boost/algorithm/string/replace.hpp>

#include "protocol/write.hpp"
#include "server/core/overloaded.hpp"
#include "server/tournament/standings.hpp"

namespace daeguk::api {
namespace {

using namespace tournament;

void write_score(JsonWriter& out, int in_quarters) { out.decimal(in_quarters * 100 / quarters, 2); }

void write_tournament_terms(JsonWriter& out, const std::string& id, const Terms& terms, Status status) {
  out.field("tournament", id).field("name", terms.name).field("status", status_names[status]);
  out.field("game", terms.matches.game->name).field("rules", terms.matches.rules);
  out.field("format", format_names[terms.format]).field("created_at", to_text(terms.matches.created_at));
  protocol::write_time_control(out.field("organiser_id", terms.organiser), "clock", terms.matches.clock);
}

class TournamentWriter {
 public:
  TournamentWriter(const TournamentView& view, JsonWriter& out)
      : view_(view),
        tournament_(view.tournament),
        terms_(tournament_.terms()),
        game_(*terms_.matches.game),
        out_(out) {}

  void write() {
    write_tournament_terms(out_, view_.id, terms_, tournament_.status());
    out_.field("version", view_.version).field("organiser", view_.nicknames.at(terms_.organiser));
    out_.field("scoring", scoring_names[terms_.scoring]).field("casual", terms_.matches.casual);
    out_.key("pause");
    terms_.pause ? out_.decimal(terms_.pause->count(), 3) : out_.value(nullptr);
    out_.key("no_show").decimal(terms_.no_show.count(), 3);
    out_.field("planned_rounds", tournament_.planned_rounds());
    const auto next = tournament_.next_round_at();
    out_.field("next_round_at", next ? std::optional(to_text(*next)) : std::nullopt);
    const auto ending = tournament_.ending();
    out_.field("ended", ending ? std::optional(ending_names[*ending]) : std::nullopt);
    write_each("rounds", tournament_.rounds());
    write_each("standings", standings(tournament_));
    write_each("acts", tournament_.acts());
  }

 private:
  void write_each(std::string_view key, const auto& items) {
    out_.key(key).array([&] {
      for (const auto& item : items) write(item);
    });
  }

  void write(const Round& round) {
    out_.array([&] {
      for (const Board& board : round.boards) write(board);
      for (const PlayerId player : round.byes) out_.object([&] { write_player("bye", player); });
    });
  }

  void write(const Board& board) {
    out_.object([&] {
      out_.field("match", board.match);
      protocol::write_by_side(out_, "players", game_,
                              [&](Side side) { out_.value(view_.nicknames.at(board.players[side])); });
      protocol::write_by_side(out_, "player_ids", game_, [&](Side side) { out_.value(board.players[side]); });
      write_result("result", board.result);
      if (board.result) out_.field("source", source_names[board.source]);
    });
  }

  void write(const Standing& standing) {
    const Entrant& entrant = *standing.entrant;
    out_.object([&] {
      out_.field("rank", standing.rank);
      write_player("nickname", entrant.player);
      write_score(out_.key("points"), standing.points);
      write_score(out_.key("buchholz"), standing.buchholz);
      write_score(out_.key("sonneborn_berger"), standing.sonneborn_berger);
      out_.field("rating", entrant.rating);
      out_.field("left",
                 entrant.departure ? std::optional(departure_names[*entrant.departure]) : std::nullopt);
    });
  }

  void write(const Act& act) {
    const auto scored = [&](const Scored& what) {
      out_.field("act", act.replaced ? "corrected" : "entered")
          .field("round", what.place.round)
          .field("board", what.place.board);
      write_result("result", what.result);
      if (act.replaced) write_result("was", act.replaced);
    };
    const auto removed = [&](const Left& what) {
      out_.field("act", "removed");
      write_player("nickname", what.player);
    };
    out_.object([&] {
      out_.field("at", to_text(act.at));
      std::visit(Overloaded{scored, removed, [&](const Finished&) { out_.field("act", "ended"); }}, act.what);
    });
  }

  void write_player(std::string_view key, PlayerId player) {
    out_.field(key, view_.nicknames.at(player)).field("player_id", player);
  }

  void write_result(std::string_view key, const std::optional<GameResult>& result) {
    if (!result) {
      out_.field(key, nullptr);
      return;
    }
    out_.key(key).object([&] {
      protocol::write_side(out_, "winner", game_, result->winner);
      out_.field("kind", result_kind_names[result->kind]);
      protocol::write_by_side(out_, "points", game_, [&](Side side) {
        write_score(out_, points_for(side, *result, terms_.scoring));
      });
    });
  }

  const TournamentView& view_;
  const Tournament& tournament_;
  const Terms& terms_;
  const rules::GameType& game_;
  JsonWriter& out_;
};

// A spreadsheet would take the others for a formula, a truth value, a number or a date. An apostrophe is its
// mark of text.
bool reads_as_text(std::string_view name) {
  for (const std::string_view opener : {"=", "+", "-", "@", "＝", "＋", "－", "＠"}) {
    if (name.starts_with(opener)) return false;
  }
  std::string letters = boost::algorithm::to_lower_copy(std::string(name), std::locale::classic());
  if (letters == "true" || letters == "false") return false;
  if (name.find_first_of("0123456789") == std::string_view::npos) return true;
  std::erase_if(letters, [](char each) {
    return std::string_view("0123456789 .,:/-+%$()").find(each) != std::string_view::npos;
  });
  for (const std::string_view word : {"january", "february", "march", "april", "may", "june", "july",
                                      "august", "september", "october", "november", "december"}) {
    if (letters.size() >= 3 && word.starts_with(letters)) return false;
  }
  for (const std::string_view unit : {"년", "월", "일", "시", "분", "초"})
    boost::algorithm::erase_all(letters, unit);
  return !(letters.empty() || letters == "e" || letters == "am" || letters == "pm");
}

std::string csv_name(const std::string& name) {
  return (reads_as_text(name) ? "\"" : "\"'") + boost::algorithm::replace_all_copy(name, "\"", "\"\"") + '"';
}

}  // namespace

Expected<std::shared_ptr<const TournamentView>> TournamentView::of(const std::string& id,
                                                                   const store::StoredTournament& stored,
                                                                   const Limits& limits, Utc now) {
  auto replayed = Tournament::replay(stored.terms, stored.journal);
  if (!replayed) return replayed.error();
  Decider decider(std::move(*replayed), limits, now);
  decider.hear(stored.news);
  auto view = std::make_shared<TournamentView>(
      TournamentView{id, stored.version, decider.tournament(), stored.nicknames});
  view->json = protocol::object_of([&](JsonWriter& out) { TournamentWriter(*view, out).write(); });
  return std::shared_ptr<const TournamentView>(std::move(view));
}

// RFC 4180, after the byte order mark by which Excel knows UTF-8.
std::string TournamentView::standings_csv() const {
  std::string csv = "\xEF\xBB\xBFrank,nickname,points,buchholz,sonneborn_berger,left\r\n";
  for (const Standing& standing : standings(tournament)) {
    csv += std::to_string(standing.rank) + ',' + csv_name(nicknames.at(standing.entrant->player)) + ',';
    for (const int score : {standing.points, standing.buchholz, standing.sonneborn_berger}) {
      JsonWriter number;
      write_score(number, score);
      csv += number.take() + ',';
    }
    if (const auto departure = standing.entrant->departure) csv += departure_names[*departure];
    csv += "\r\n";
  }
  return csv;
}

std::string tournaments_json(const std::vector<store::TournamentSummary>& summaries) {
  return protocol::object_of([&](JsonWriter& out) {
    out.key("tournaments").array([&] {
      for (const store::TournamentSummary& summary : summaries) {
        out.object([&] {
          write_tournament_terms(out, summary.id, summary.terms, summary.status);
          out.field("players", summary.players);
        });
      }
    });
  });
}

}  // namespace daeguk::api
