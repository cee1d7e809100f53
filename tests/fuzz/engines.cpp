// What another program says to `daeguk engine`. The same bytes are tried as UCI and as Gomocup's protocol.
#include <algorithm>
#include <sstream>

#include "server/app/gomocup/session.hpp"
#include "server/app/uci/board.hpp"
#include "server/app/uci/time_management.hpp"
#include "server/core/text.hpp"
#include "shared-rules/omok/type.hpp"
#include "tests/fuzz/property.hpp"
#include "tests/fuzz/targets.hpp"

namespace daeguk::fuzz {
namespace {

namespace uci = app::uci;

void require_one_plain_line(std::string_view text) {
  require_utf8(text);
  const auto is_control = [](unsigned char c) { return c < ' '; };
  require(!text.empty() && std::ranges::none_of(text, is_control), "an answer is one line of text", text);
}

// A session without its threads and its clock, so that an input does the same every time.
class UciModel {
 public:
  // Returns whether the line was accepted.
  bool handle_line(std::string_view line) {
    const uci::ParsedLine parsed = uci::parse(line);
    if (parsed.skipped) require_one_plain_line(uci::quoted_ascii(*parsed.skipped));
    if (!accepted(parsed.command)) return false;
    return std::visit([this](const auto& command) { return handle(command); }, *parsed.command) &&
           !parsed.skipped;
  }

 private:
  static bool accepted(const auto& result) {
    if (!result) require_one_plain_line(result.error().why);
    return static_cast<bool>(result);
  }

  static bool handle(uci::SimpleCommand /*command*/) { return true; }

  bool handle(const uci::SetSpin& set) {
    require(set.value >= set.spin->least && set.value <= set.spin->most, "an option stays in its range");
    options_.*set.spin->member = set.value;
    return true;
  }

  bool handle(const uci::SetVariant& set) {
    const auto variant = uci::variant_named(*engine_, set.name);
    if (!accepted(variant)) return false;
    board_ = *uci::Board::set_up(*engine_, *variant);
    return true;
  }

  bool handle(const uci::SetPosition& position) {
    const auto board = uci::Board::set_up(*engine_, board_.variant, position);
    if (!accepted(board)) return false;
    board_ = *board;
    const std::string fen = board_.table->position();
    const auto again = uci::Board::set_up(*engine_, board_.variant, {fen});
    require(board_.is_over() || (again && again->table->position() == fen), "a position reopens", fen);
    return true;
  }

  bool handle(const uci::Go& go) {
    for (const rules::Objection& objection : go.refused) require_one_plain_line(objection.why);
    check_time(go);
    if (!board_.is_over()) check_search(go);
    return go.refused.empty() && std::ranges::all_of(go.moves, [&](const std::string& move) {
             return accepted(board_.table->check(move));
           });
  }

  void check_time(const uci::Go& go) const {
    using uci::milliseconds;
    const Side mover = board_.colour_to_move();
    const auto time_limits = allocate_time(go, mover, milliseconds(options_.overhead), false);
    if (!time_limits) return;
    require(time_limits->optimum.count() >= 0 && time_limits->optimum <= time_limits->maximum,
            "the time limits are in order");
    require(time_limits->maximum <= go.move_time.value_or(time_limits->maximum),
            "the time limits keep to movetime");
    require(!go.time[mover] || time_limits->maximum <= *go.time[mover] + go.byoyomi.value_or(milliseconds(0)),
            "the time limits keep to the clock");
  }

  void check_search(const uci::Go& go) {
    constexpr std::uint64_t most_nodes = 200;
    const engine::Strength strength{.depth = go.depth.value_or(4),
                                    .nodes = std::min(go.nodes.value_or(most_nodes), most_nodes)};
    const uci::Moves moves = *board_.table->legal_moves();
    require(!moves.empty(), "there is a move to choose until the game is over");
    const auto check_line = [&](const uci::Moves& line) {
      const auto table = board_.table->clone();
      for (const std::string& move : line) {
        const auto ending = engine_->ending(*table, board_.variant);
        require(!(ending && ending->is_final) && table->check(move) && table->play(move),
                "a line can be played", move);
      }
    };
    const auto check_info = [&](const uci::SearchInfo& info) {
      for (const auto& line : info.lines) check_line(line.moves);
    };
    const auto lines = static_cast<std::size_t>(options_.multi_pv);
    engine_->reset(4096);
    check_line(engine_->search({board_.table, board_.variant, moves, strength, 0, lines}, {}, check_info));
  }

  uci::Options options_;
  std::unique_ptr<uci::GameEngine> engine_ = uci::janggi_engine();
  uci::Board board_ = *uci::Board::set_up(*engine_, engine_->facts().variants.front());
};

bool try_uci(std::string_view bytes) {
  UciModel model;
  bool all = true;
  for (const std::string_view line : split(bytes, '\n')) all &= model.handle_line(line);
  return all;
}

// Stands in for omok's search, which may take an hour if the input says so.
engine::SearchResult move_at_once(const rules::Table& table, const engine::Strength& strength,
                                  std::uint64_t seed, engine::StopSignal /*stop*/) {
  require(!table.outcome() && strength.time->count() >= 0, "a search has a game to play, and its time");
  Random random(seed);
  return {table.random_move(random)};
}

class InstantSession final : public engine::EngineSession {
  engine::SearchResult think(const rules::Table& table, const engine::Strength& strength, std::uint64_t seed,
                             engine::StopSignal stop) override {
    return move_at_once(table, strength, seed, stop);
  }
};

bool is_gomocup_point(std::string_view text) {
  const Cut point = cut(text, ',');
  return number_in(point.before, 0, 14) && number_in(point.after.value_or(""), 0, 14);
}

bool try_gomocup(std::string_view bytes) {
  const engine::Engine engine{.game = &omok::game_type,
                              .new_session = []() -> std::unique_ptr<engine::EngineSession> {
                                return std::make_unique<InstantSession>();
                              }};
  const engine::Level level{.strength = {.time = std::chrono::seconds(3)}};
  std::istringstream in{std::string(bytes)};
  std::stringstream out;
  app::run_gomocup({&engine, &level, "", "1"}, in, out);
  bool all = true;
  for (std::string answer; std::getline(out, answer);) {
    require_one_plain_line(answer);
    const bool refusal = answer.starts_with("ERROR ") || answer.starts_with("UNKNOWN ");
    require(refusal || answer == "OK" || answer.starts_with("name=") || is_gomocup_point(answer),
            "an answer has a form that the protocol knows", answer);
    all &= !refusal;
  }
  return all;
}

}  // namespace

bool engines(std::string_view bytes) {
  const bool as_uci = try_uci(bytes);
  return try_gomocup(bytes) || as_uci;
}

}  // namespace daeguk::fuzz
