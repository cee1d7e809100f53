#include "tests/sim/json_view.hpp"

#include <limits>

#include "server/core/text.hpp"
#include "tests/sim/require.hpp"

namespace daeguk::sim {

JsonView JsonView::from(std::string_view key) const {
  for (std::size_t at = 0; (at = text_.find(key, at + 1)) != std::string_view::npos;) {
    const std::string_view rest = text_.substr(at + key.size());
    if (text_[at - 1] == '"' && rest.starts_with(R"(":)")) return JsonView(rest.substr(2));
  }
  return JsonView("");
}

std::string_view JsonView::operator[](std::string_view key) const {
  const std::string_view value = from(key).text_;
  if (value.starts_with('"')) return cut(value.substr(1), '"').before;
  return value.substr(0, value.find_first_of(",}"));
}

std::int64_t JsonView::number(std::string_view key) const {
  const auto value = number_in<std::int64_t>((*this)[key], 0, std::numeric_limits<std::int64_t>::max());
  require(value.has_value(), "a frame lacks ", key, ": ", text_);
  return *value;
}

}  // namespace daeguk::sim
