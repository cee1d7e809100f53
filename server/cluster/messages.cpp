#include "server/cluster/messages.hpp"

#include "server/core/text.hpp"

namespace daeguk::cluster::wire {

void put(std::string& out, Text text) { ((out += std::to_string(text.size())) += ':') += text; }

void put(std::string& out, Number number) { put(out, std::to_string(number)); }

void get(Text& in, Text& text) {
  const Cut parts = cut(in, ':');
  const Text rest = parts.after.value_or("");
  const auto size = number_in<std::size_t>(parts.before, 0, rest.size());
  text = rest.substr(0, size.value_or(0));
  in = size ? rest.substr(*size) : "";
}

void get(Text& in, Number& number) {
  Text digits;
  get(in, digits);
  number = number_in<Number>(digits, INT64_MIN, INT64_MAX).value_or(0);
}

}  // namespace daeguk::cluster::wire
