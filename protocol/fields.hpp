// Reads typed fields from a JSON object. Private to the parsers, the only files that compile nlohmann/json.
#pragma once

#include <cmath>
#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <nlohmann/json.hpp>

#include "server/core/refusal.hpp"
#include "server/core/time.hpp"

namespace daeguk::protocol {

// A reader that meets a wrong field notes the first complaint and returns a blank, so that a request can be
// read top to bottom and checked once. A null field counts as missing.
class Fields {
 public:
  using Json = nlohmann::json;

  Fields(const Json& object, std::optional<Refusal>& error, std::string path = {})
      : object_(object), error_(error), path_(std::move(path)) {}

  // From now on, each field that is read is also put into that object.
  void copy_to(Json& copy) { copy_ = &copy; }

  void fail(Refusal refusal) {
    if (!error_) error_ = std::move(refusal);
  }

  bool mentions(std::string_view key) const { return object_.contains(key); }
  bool has(std::string_view key) const { return mentions(key) && !object_.at(key).is_null(); }

  template <class T>
  T required(std::string_view key, std::optional<T> value) {
    if (value) return std::move(*value);
    fail(key, "is missing");
    return T{};
  }

  std::optional<std::string> text(std::string_view key) {
    const Json* field = find(key, &Json::is_string, "must be a string");
    return field != nullptr ? std::optional(field->get<std::string>()) : std::nullopt;
  }
  std::string required_text(std::string_view key) { return required(key, text(key)); }

  bool flag(std::string_view key) {
    const Json* field = find(key, &Json::is_boolean, "must be true or false");
    return field != nullptr && field->get<bool>();
  }

  // Some encoders write every number with a fraction, so 3.0 is a whole number too.
  template <std::integral T = std::int64_t>
  std::optional<T> whole(std::string_view key, T most = std::numeric_limits<T>::max()) {
    return whole<T>(key, 0, most);
  }
  template <std::integral T>
  std::optional<T> whole(std::string_view key, T least, T most) {
    constexpr double exact_up_to = 0x1p53;
    const Json* field = find(key, &Json::is_number, "must be a number");
    if (field == nullptr) return std::nullopt;
    const auto real = field->get<double>();
    const bool is_whole =
        field->is_number_unsigned() || (real >= 0 && real <= exact_up_to && real == std::floor(real));
    if (is_whole && std::cmp_less_equal(field->get<std::uint64_t>(), most) && field->get<T>() >= least)
      return field->get<T>();
    fail(key, "must be a whole number from " + std::to_string(least) + " to " + std::to_string(most));
    return std::nullopt;
  }

  Millis seconds(std::string_view key, Millis most) {
    const Json* field = find(key, &Json::is_number, "must be a number of seconds");
    if (field == nullptr) return {};
    const std::chrono::duration<double> time(field->get<double>());
    if (time.count() >= 0 && time <= most) return std::chrono::round<Millis>(time);
    fail(key, "must be from 0 to " + std::to_string(most / std::chrono::seconds(1)) + " seconds");
    return {};
  }

  std::vector<std::string> texts(std::string_view key) {
    std::vector<std::string> items;
    const Json* field = find(key, &Json::is_array, "must be an array of strings");
    if (field == nullptr) return items;
    for (const Json& item : *field) {
      if (!item.is_string()) {
        fail(key, "must be an array of strings");
        break;
      }
      items.push_back(item.get<std::string>());
    }
    return items;
  }

  std::optional<Fields> object(std::string_view key) {
    const Json* field = find(key, &Json::is_object, "must be an object");
    if (field == nullptr) return std::nullopt;
    Fields inner(*field, error_, path_ + std::string(key) + '.');
    if (copy_ != nullptr) inner.copy_to((*copy_)[key]);
    return inner;
  }

  std::vector<Fields> objects(std::string_view key) {
    std::vector<Fields> items;
    const Json* field = find(key, &Json::is_array, "must be an array of objects");
    if (field == nullptr) return items;
    for (const Json& item : *field) {
      if (!item.is_object()) {
        fail(key, "must be an array of objects");
        break;
      }
      items.emplace_back(item, error_, path_ + std::string(key) + '.' + std::to_string(items.size()) + '.');
    }
    return items;
  }

 private:
  void fail(std::string_view key, std::string_view fault) {
    fail({Code::bad_request, '"' + path_ + std::string(key) + "\" " + std::string(fault)});
  }

  const Json* find(std::string_view key, bool (Json::*is_right)() const noexcept,
                   std::string_view otherwise) {
    const auto field = object_.find(key);
    if (field == object_.end()) return nullptr;
    if (copy_ != nullptr) (*copy_)[key] = field->is_object() ? Json::object() : *field;
    if (field->is_null()) return nullptr;
    if (((*field).*is_right)()) return &*field;
    fail(key, otherwise);
    return nullptr;
  }

  const Json& object_;
  std::optional<Refusal>& error_;
  std::string path_;
  Json* copy_ = nullptr;
};

}  // namespace daeguk::protocol
