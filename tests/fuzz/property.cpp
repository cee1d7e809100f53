#include "tests/fuzz/property.hpp"

#include <stdexcept>
#include <string>

#include <nlohmann/json.hpp>

namespace daeguk::fuzz {

void require(bool holds, std::string_view property, std::string_view text) {
  if (!holds)
    throw std::logic_error("it is not true that " + std::string(property) + '\n' + std::string(text));
}

void require_json(std::string_view text) {
  require(nlohmann::json::accept(text), "what is written is JSON", text);
}

void require_utf8(std::string_view text) {
  std::string quoted = '"' + std::string(text) + '"';
  for (std::size_t i = 1; i <= text.size(); ++i) {
    if (static_cast<unsigned char>(quoted[i]) < 0x80) quoted[i] = ' ';
  }
  require(nlohmann::json::accept(quoted), "what is written is UTF-8", text);
}

}  // namespace daeguk::fuzz
