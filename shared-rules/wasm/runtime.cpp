// libc++ and libc++abi print before they abort, which would link stdio and make the module import WASI.
// These take the place of their two printers, so the names and the C-style arguments are theirs.
#include <__verbose_abort>

void std::__libcpp_verbose_abort(const char* /*format*/, ...) { __builtin_trap(); }

extern "C" [[noreturn]] void abort_message(const char* /*format*/, ...) { __builtin_trap(); }
