#include "engine/explanation.hpp"

#include <string_view>

#include "shared-rules/enum_array.hpp"

namespace daeguk::engine {
namespace {

constexpr EnumArray<Explanation::Kind, std::string_view, 11> explanation_kinds{
    {"mates", "forks", "wins", "recaptures", "stops-mate", "saves", "allows-mate", "allows-fork", "loses",
     "misses-mate", "misses-win"}};

void write_letters(JsonWriter& out, std::string_view name, std::string_view letters) {
  out.key(name).array([&] {
    for (std::size_t at = 0; at < letters.size(); ++at) out.value(letters.substr(at, 1));
  });
}

}  // namespace

void write_explanation(JsonWriter& out, const std::optional<Explanation>& explanation) {
  out.key("explanation");
  if (!explanation) {
    out.value(nullptr);
    return;
  }
  out.object([&] {
    out.field("kind", explanation_kinds[explanation->kind]).key("line").array_of(explanation->line);
    if (explanation->mate_in > 0) out.field("mate_in", explanation->mate_in);
    write_letters(out, "taken", explanation->taken);
    write_letters(out, "given", explanation->given);
    write_letters(out, "targets", explanation->targets);
  });
}

}  // namespace daeguk::engine
