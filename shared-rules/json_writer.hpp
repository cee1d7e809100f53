// Streams JSON text into a string. Games describe themselves through it, for the server and for the browser,
// where no JSON library fits the download.
#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace daeguk {

// The caller keeps to JSON's grammar; the writer adds commas and escapes. Bytes that are not UTF-8 are
// written as U+FFFD, so the output is valid whatever a string holds.
class JsonWriter {
 public:
  JsonWriter() = default;
  explicit JsonWriter(std::size_t expected_bytes) { out_.reserve(expected_bytes); }

  JsonWriter& key(std::string_view name);

  void value(std::string_view text);
  void value(std::nullptr_t) { raw("null"); }
  void value(const char* text) { value(std::string_view(text)); }
  void value(const std::string& text) { value(std::string_view(text)); }
  void value(std::same_as<bool> auto flag) { raw(flag ? "true" : "false"); }
  template <std::integral T>
    requires(!std::same_as<T, bool> && !std::same_as<T, char>)
  void value(T number) {
    decimal(static_cast<std::int64_t>(number), 0);
  }
  template <class T>
  void value(const std::optional<T>& maybe) {
    maybe ? value(*maybe) : value(nullptr);
  }

  // Writes units / 10^places with no trailing zeros: decimal(735, 1) is 73.5 and decimal(720, 1) is 72.
  void decimal(std::int64_t units, int places);

  // Writes text that is already JSON: a value, or members such as `"a":1,"b":2`. Empty text writes nothing.
  void raw(std::string_view json);

  template <class T>
  JsonWriter& field(std::string_view name, const T& content) {
    key(name).value(content);
    return *this;
  }

  void object(std::invocable auto&& write_members) { nest('{', write_members, '}'); }
  void array(std::invocable auto&& write_items) { nest('[', write_items, ']'); }
  void array_of(const auto& items) {
    array([&] {
      for (const auto& item : items) value(item);
    });
  }

  std::string take() { return std::exchange(out_, {}); }

 private:
  void separate();
  void nest(char open, auto& write, char close) {
    separate();
    out_ += open;
    write();
    out_ += close;
  }

  std::string out_;
};

}  // namespace daeguk
