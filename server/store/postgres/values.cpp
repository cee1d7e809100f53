#include "server/store/postgres/values.hpp"

#include <charconv>

#include "server/core/overloaded.hpp"

namespace daeguk::store::postgres {
namespace {

// The numbers of built-in types are fixed, but only the server's headers name them.
namespace oid {
constexpr Oid unknown = 0;
constexpr Oid boolean = 16;
constexpr Oid bigint = 20;
constexpr Oid smallint = 21;
constexpr Oid integer = 23;
constexpr Oid text = 25;
constexpr Oid double_precision = 701;
constexpr Oid numeric = 1700;
}  // namespace oid

template <class Number>
Number spelt_by(std::string_view text) {
  Number number{};
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc{} || end != text.data() + text.size())
    throw std::runtime_error("a stored number is out of range");
  return number;
}

}  // namespace

std::string with_numbered_parameters(std::string_view sql) {
  std::string numbered;
  int unnumbered = 0;
  for (std::size_t at = 0; at < sql.size(); ++at) {
    numbered += sql[at] == '?' ? '$' : sql[at];
    const bool has_number = at + 1 < sql.size() && sql[at + 1] >= '0' && sql[at + 1] <= '9';
    if (sql[at] == '?' && !has_number) numbered += std::to_string(++unnumbered);
  }
  return numbered;
}

std::vector<Oid> types_of(std::span<const Value> values) {
  constexpr std::array<Oid, std::variant_size_v<Value>> by_alternative{oid::unknown, oid::bigint,
                                                                       oid::double_precision, oid::text};
  std::vector<Oid> types;
  types.reserve(values.size());
  for (const Value& value : values) types.push_back(by_alternative[value.index()]);
  return types;
}

// Numbers go as text, which suits whatever type the server inferred. Text goes as binary, which has a length:
// in the other format a zero byte would silently cut it short.
Parameters::Parameters(std::span<const Value> values)
    : numerals_(values.size()), bytes_(values.size()), lengths_(values.size()), formats_(values.size()) {
  for (std::size_t i = 0; i < values.size(); ++i) {
    const auto as_binary = [&](std::string_view text) {
      bytes_[i] = text.empty() ? "" : text.data();
      lengths_[i] = static_cast<int>(text.size());
      formats_[i] = 1;
    };
    const auto as_text = [&](auto number) {
      std::to_chars(numerals_[i].data(), &numerals_[i].back(), number);
      bytes_[i] = numerals_[i].data();
    };
    std::visit(Overloaded{[](std::monostate /*null*/) {}, as_binary, as_text}, values[i]);
  }
}

Value value_at(const PGresult* result, int row, int column) {
  if (PQgetisnull(result, row, column) == 1) return {};
  const std::string_view text(PQgetvalue(result, row, column), PQgetlength(result, row, column));
  switch (PQftype(result, column)) {
    case oid::boolean: return std::int64_t{text == "t" ? 1 : 0};
    case oid::smallint:
    case oid::integer:
    case oid::bigint:
    case oid::numeric: return spelt_by<std::int64_t>(text);
    case oid::double_precision: return spelt_by<double>(text);
    default: return text;
  }
}

}  // namespace daeguk::store::postgres
