// Janggi's graded levels: each is a point of the scale of skill.
#pragma once

#include <array>

#include "engine/janggi/graded/move_scores.hpp"
#include "engine/levels.hpp"

namespace daeguk::engine::janggi {

constexpr Level grade(std::string_view name, std::string_view korean, int skill) {
  return {.name = name, .korean = korean, .strength = {.nodes = scoring_nodes, .skill = skill}};
}

// `daeguk calibrate janggi --grades` and `janggi_trainer errors` check these numbers.
inline constexpr std::array grades{
    grade("18k", "18급", 0),  grade("17k", "17급", 3),  grade("16k", "16급", 7),  grade("15k", "15급", 10),
    grade("14k", "14급", 14), grade("13k", "13급", 17), grade("12k", "12급", 21), grade("11k", "11급", 25),
    grade("10k", "10급", 31), grade("9k", "9급", 36),   grade("8k", "8급", 41),   grade("7k", "7급", 46),
    grade("6k", "6급", 51),   grade("5k", "5급", 56),   grade("4k", "4급", 60),   grade("3k", "3급", 65),
    grade("2k", "2급", 69),   grade("1k", "1급", 73),   grade("1d", "1단", 75),   grade("2d", "2단", 79),
    grade("3d", "3단", 82),   grade("4d", "4단", 86),   grade("5d", "5단", 88),   grade("6d", "6단", 91),
    grade("7d", "7단", 95),   grade("8d", "8단", 98),   grade("9d", "9단", 100),
};

// Of the set-ups in the archive's even games, in the order of `setup_codes`.
inline constexpr std::array setup_shares{31, 32, 31, 6};

}  // namespace daeguk::engine::janggi
