// Janggi over the Chess Engine Communication Protocol, version 2, which XBoard and WinBoard speak.
#pragma once

#include <iosfwd>

#include "server/app/uci/controller.hpp"

namespace daeguk::app::uci {

// Answers the commands after `xboard` until `quit`, or until the input ends. No search outlives it.
void run_xboard(Controller& controller, std::istream& in);

}  // namespace daeguk::app::uci
