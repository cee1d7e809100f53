// Measures the graded levels and the review against real games. Each prints its own table.
#pragma once

#include "engine/training/arguments.hpp"

namespace daeguk::training {

// How often each level that is named plays the move that the person did, in the games that were held out.
void measure_agreement(const Arguments& arguments);
// How often the people of each grade make a mistake, and the level of that grade in the same positions.
void measure_errors(const Arguments& arguments);
// The scale by which the engine's scores best predict who won.
void fit_chances(const Arguments& arguments);

}  // namespace daeguk::training
