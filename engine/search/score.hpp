// Scores, for the side to move: an evaluation in hundredths of a point, or a decisive score (a proved win or
// loss).
#pragma once

namespace daeguk::engine {

using Score = int;

inline constexpr int max_ply = 120;        // No search looks further ahead.
inline constexpr Score max_eval = 30'000;  // Anything beyond, either way, is decisive.
inline constexpr Score infinite = 32'000;

// A sooner win is always better, so a lost side holds out for as long as it can. At the same distance, a win
// on points is just below a mate.
inline constexpr Score ply_cost = 2;
constexpr Score mate_at(int ply) { return infinite - 1 - ply_cost * ply; }
constexpr Score points_win_at(int ply) { return mate_at(ply) - 1; }

constexpr bool is_decisive(Score score) { return score > max_eval || score < -max_eval; }
// Of a decisive score.
constexpr int plies_to_end(Score score) { return (mate_at(0) - (score < 0 ? -score : score)) / ply_cost; }
constexpr bool is_mate(Score score) { return (score < 0 ? -score : score) == mate_at(plies_to_end(score)); }

}  // namespace daeguk::engine
