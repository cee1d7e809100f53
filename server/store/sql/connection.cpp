#include "server/store/sql/connection.hpp"

namespace daeguk::store {
namespace {

template <class T>
T unless_null(const Value& value, const char* kind) {
  if (const T* held = std::get_if<T>(&value)) return *held;
  if (std::holds_alternative<std::monostate>(value)) return {};
  throw std::runtime_error(std::string("a stored value is not ") + kind);
}

std::int64_t whole(const Value& value) { return unless_null<std::int64_t>(value, "a whole number"); }

}  // namespace

void Rows::read(const Value& value, std::int64_t& number) { number = whole(value); }

void Rows::read(const Value& value, int& number) { number = static_cast<int>(whole(value)); }

void Rows::read(const Value& value, double& real) { real = unless_null<double>(value, "a real number"); }

void Rows::read(const Value& value, std::string& text) {
  text = unless_null<std::string_view>(value, "text");
}

void Rows::read(const Value& value, Side& side) {
  const std::int64_t number = whole(value);
  if (number != 0 && number != 1) throw std::runtime_error("a stored side is " + std::to_string(number));
  side = both_sides[number];
}

void Rows::read(const Value& value, Millis& time) { time = Millis(whole(value)); }

void Rows::read(const Value& value, Utc& time) { time = Utc(Millis(whole(value))); }

}  // namespace daeguk::store
