// What the exports of every WebAssembly module share. exports.cpp gives the conventions.
#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <utility>

#include "shared-rules/table.hpp"

#define DAEGUK_EXPORT(name) extern "C" __attribute__((export_name(#name)))

namespace daeguk::rules {

struct OpenTable {
  const GameType* game;
  std::unique_ptr<Table> table;
};

// The text that the last call returned, or why it refused.
inline std::string answer;

inline const char* reply(std::string text) {
  answer = std::move(text);
  return answer.c_str();
}

inline std::nullptr_t refuse(std::string why) {
  answer = std::move(why);
  return nullptr;
}

}  // namespace daeguk::rules
