#include "server/net/study_json.hpp"

#include "protocol/write.hpp"
#include "server/core/names.hpp"

namespace daeguk::net {
namespace {

constexpr Names<ai::Mark, 3> mark_names{{"inaccuracy", "mistake", "blunder"}};

void write_evaluation(JsonWriter& out, const rules::GameType& game, const ai::Assessment& assessment) {
  const ai::Score score = assessment.score;
  out.field("chances", assessment.chances);
  if (assessment.ending) {
    out.key("ending").object([&] {
      protocol::write_side(out, "winner", game, assessment.ending->winner);
      out.field("reason", assessment.ending->reason);
    });
  } else if (ai::is_decided(score)) {
    out.key("forced").object([&] {
      protocol::write_side(out, "winner", game, score > 0 ? Side::first : Side::second);
      out.field("plies", ai::plies_to_end(score)).field("mate", ai::is_mate(score));
    });
  } else {
    out.key("score").decimal(score, 2);
  }
}

void write_verdict(JsonWriter& out, const ai::GameLine& line, std::size_t ply, const ai::Verdict& verdict) {
  const auto mark = ai::mark_for(verdict.loss);
  protocol::write_side(out.field("ply", ply), "to_move", *line.game, verdict.to_move);
  out.key("evaluation").object([&] { write_evaluation(out, *line.game, verdict.assessment); });
  out.field("best", verdict.assessment.best);
  out.field("move", ply < line.moves.size() ? std::optional(line.moves[ply]) : std::nullopt);
  out.field("loss", verdict.loss).field("mark", mark ? std::optional(mark_names[*mark]) : std::nullopt);
}

}  // namespace

std::string review_json(const hub::ReviewPart& part) {
  const std::size_t total = part.line.moves.size() + 1;
  const std::size_t next = part.from + part.verdicts.size();
  return protocol::object_of([&](JsonWriter& out) {
    out.key("positions").array([&] {
      std::size_t ply = part.from;
      for (const ai::Verdict& verdict : part.verdicts) {
        out.object([&] { write_verdict(out, part.line, ply++, verdict); });
      }
    });
    out.field("total", total).field("next", next < total ? std::optional(next) : std::nullopt);
  });
}

std::string solution_json(const ai::Solution& solution) {
  return protocol::object_of([&](JsonWriter& out) {
    if (solution.line.empty()) {
      out.field("result", solution.complete ? "none" : "unknown");
    } else {
      out.field("result", "mate").field("mate_in", solution.mate_in()).field("shortest", solution.complete);
      out.key("line").array_of(solution.line);
      out.field("ending", solution.ending);
    }
    out.field("none_within", solution.none_within).field("nodes", solution.nodes);
  });
}

}  // namespace daeguk::net
