// A client's text as a JSON object. Private to the parsers, the only files that compile nlohmann/json.
#pragma once

#include <algorithm>

#include "protocol/fields.hpp"
#include "protocol/requests.hpp"

namespace daeguk::protocol {

using Json = Fields::Json;

struct Document {
  Json root;
  std::optional<Refusal> error;
};

// How deep the brackets of valid JSON go.
inline std::size_t nesting_of(std::string_view json) {
  std::size_t depth = 0;
  std::size_t deepest = 0;
  bool in_string = false;
  for (std::size_t i = 0; i < json.size(); ++i) {
    const char c = json[i];
    if (c == '\\') ++i;
    if (c == '"') in_string = !in_string;
    if (!in_string && (c == '{' || c == '[')) deepest = std::max(deepest, ++depth);
    if (!in_string && (c == '}' || c == ']')) --depth;
  }
  return deepest;
}

// The library parses and destroys a value of any depth without recursion, but overflows the stack when it
// copies or prints one, so nothing but the `id` is read from a document that is too deep. Its parser's
// callback could drop deep values sooner, but takes quadratic time over a long array of objects.
inline Document read_object(std::string_view text, std::size_t max_nesting) {
  const auto refuse = [](std::string why) {
    return Document{Json(), Refusal{Code::bad_request, std::move(why)}};
  };
  try {
    // The library takes a NUL byte for the end of the text, and would ignore what follows.
    if (text.find('\0') != std::string_view::npos) return refuse("not valid JSON: it holds a NUL byte");
    Json root = Json::parse(text);
    if (nesting_of(text) > max_nesting) {
      const std::string why = "JSON may nest " + std::to_string(max_nesting) + " deep";
      return {std::move(root), Refusal{Code::bad_request, why, "max-nesting"}};
    }
    if (!root.is_object()) return refuse("expected a JSON object");
    return {std::move(root), std::nullopt};
  } catch (const Json::parse_error& error) {
    // The library's own text quotes the input, which may be long and need not be UTF-8.
    return refuse("not valid JSON, at byte " + std::to_string(error.byte));
  } catch (const Json::out_of_range&) {
    return refuse("a number is too large");
  }
}

inline Board read_board(Fields& in) {
  return {in.required_text("game"), in.text("rules"), in.text("position")};
}

inline std::optional<match::TimeControl> read_clock(Fields& in) {
  using match::TimeControl;
  auto fields = in.object("clock");
  if (!fields) return std::nullopt;
  // The other members are ignored beside it, so that a match's own `clock` can be sent back as it is.
  if (const auto days = fields->whole("days", 1, TimeControl::most_days)) return TimeControl::of_days(*days);
  const TimeControl clock{.main = fields->seconds("main", TimeControl::longest),
                          .increment = fields->seconds("increment", TimeControl::longest),
                          .byoyomi = fields->seconds("byoyomi", TimeControl::longest),
                          .periods = fields->whole("periods", TimeControl::most_periods).value_or(0)};
  if (auto refusal = clock.validate()) in.fail(std::move(*refusal));
  return clock;
}

template <class Body>
Expected<Body> parse_body(std::string_view text, std::size_t max_nesting, Body (*read)(Fields&)) {
  Document document = read_object(text, max_nesting);
  Fields in(document.root, document.error);
  Body body = read(in);
  if (document.error) return *document.error;
  return body;
}

}  // namespace daeguk::protocol
