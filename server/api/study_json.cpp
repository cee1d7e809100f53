#include "server/api/study_json.hpp"

#include "protocol/write.hpp"
#include "server/core/enum_names.hpp"

namespace daeguk::api {
namespace {

constexpr Names<engine::Mark, 3> mark_names{{"inaccuracy", "mistake", "blunder"}};

void write_evaluation(JsonWriter& out, const rules::GameType& game, const engine::Assessment& assessment) {
  const engine::Score score = assessment.score;
  out.field("chances", assessment.chances);
  if (assessment.ending) {
    out.key("ending").object([&] {
      protocol::write_side(out, "winner", game, assessment.ending->winner);
      out.field("reason", assessment.ending->reason);
    });
  } else if (engine::is_decisive(score)) {
    out.key("forced").object([&] {
      protocol::write_side(out, "winner", game, score > 0 ? Side::first : Side::second);
      out.field("plies", engine::plies_to_end(score)).field("mate", engine::is_mate(score));
    });
  } else {
    out.key("score").decimal(score, 2);
  }
}

void write_ply(JsonWriter& out, const engine::GameLine& line, std::size_t ply,
               const engine::ReviewedPly& reviewed) {
  const auto mark = engine::mark_for(reviewed.loss);
  protocol::write_side(out.field("ply", ply), "to_move", *line.game, reviewed.to_move);
  out.key("evaluation").object([&] { write_evaluation(out, *line.game, reviewed.assessment); });
  out.field("best", reviewed.assessment.best);
  out.field("move", ply < line.moves.size() ? std::optional(line.moves[ply]) : std::nullopt);
  out.field("loss", reviewed.loss).field("mark", mark ? std::optional(mark_names[*mark]) : std::nullopt);
  engine::write_explanation(out, reviewed.explanation);
}

}  // namespace

std::string review_json(const analysis::ReviewPart& part) {
  const std::size_t total = part.line.moves.size() + 1;
  const std::size_t next = part.from + part.plies.size();
  return protocol::object_of([&](JsonWriter& out) {
    out.key("positions").array([&] {
      std::size_t ply = part.from;
      for (const engine::ReviewedPly& reviewed : part.plies) {
        out.object([&] { write_ply(out, part.line, ply++, reviewed); });
      }
    });
    out.field("total", total).field("next", next < total ? std::optional(next) : std::nullopt);
  });
}

std::string solution_json(const engine::MateSolution& solution) {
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

}  // namespace daeguk::api
