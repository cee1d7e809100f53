// The engines of the games that speak UCI.
#include <algorithm>
#include <tuple>

#include "engine/janggi/smp/lazy_smp.hpp"
#include "engine/reverse_chess/master.hpp"
#include "server/app/uci/game_engine.hpp"
#include "shared-rules/janggi/perft.hpp"
#include "shared-rules/janggi/type.hpp"
#include "shared-rules/reverse_chess/type.hpp"

namespace daeguk::app::uci {
namespace {

template <class Move>
Moves as_text(const std::vector<Move>& moves) {
  Moves texts(moves.size());
  std::ranges::transform(moves, texts.begin(), [](Move move) { return to_text(move); });
  return texts;
}

template <class Move>
SearchInfo as_text(const engine::SearchInfo<Move>& info) {
  SearchInfo text{{}, info.nodes, info.selective_depth, info.fullness};
  for (const auto& line : info.lines) text.lines.push_back({line.depth, line.score, as_text(line.moves)});
  return text;
}

template <class Game>
std::vector<typename Game::Move> moves_on(const Game& game, const Moves& texts) {
  std::vector<typename Game::Move> moves(texts.size());
  std::ranges::transform(texts, moves.begin(),
                         [&](const std::string& text) { return *game.read_move(text); });
  return moves;
}

class JanggiEngine final : public GameEngine {
 public:
  JanggiEngine()
      : GameEngine({&janggi::game_type, variants(), janggi::cho,
                    engine::janggi::value_of(janggi::Kind::soldier),
                    "files 9 ranks 10 pocket 0 template xiangqi", true}) {}

  std::optional<Ending> ending(const rules::Table& table, const Variant& variant) const override {
    constexpr EnumArray<janggi::Reason, std::string_view, 6> means{
        {"bikjang", "two passes", "checkmate", "a bare king", "repetition", "the move limit"}};
    const auto& game = rules::game_of<janggi::Game>(table);
    const engine::janggi::Endings endings = endings_of(game, variant);
    const auto end = endings.ending(game);
    if (!end) return std::nullopt;
    return Ending{end->drawn ? std::nullopt : std::optional(end->winner), means[end->reason],
                  endings.is_final(*end)};
  }

  std::uint64_t perft(const rules::Table& table, const std::string& move, int depth) const override {
    auto game = rules::game_of<janggi::Game>(table);
    const janggi::Move first = *game.read_move(move);
    const bool stops = first.is_pass() && (game.just_passed() || game.in_bikjang());
    game.play(first);
    return stops && depth > 1 ? 0 : janggi::perft(game, depth - 1);
  }

  void reset(std::size_t hash_bytes) override { memory_ = engine::janggi::SearchMemory(hash_bytes); }
  void clear() override { memory_.clear(); }
  bool can_search(const engine::Strength& strength) const override { return !strength.skill; }

  Moves search(const SearchRequest& request, const std::stop_token& stop, const Report& report) override {
    const auto& game = rules::game_of<janggi::Game>(*request.table);
    return as_text(engine::janggi::lazy_smp_search(
        {game, endings_of(game, request.variant), moves_on(game, request.moves), request.strength,
         request.seed, request.multi_pv, request.threads},
        memory_, stop, [&](const auto& info) { report(as_text(info)); }));
  }

 private:
  static std::vector<Variant> variants() {
    std::vector<Variant> all;
    all.reserve(engine::janggi::variants.size());
    for (const auto& variant : engine::janggi::variants)
      all.push_back({variant.name, janggi::rule_set_names[static_cast<std::size_t>(variant.rule_set)]});
    return all;
  }

  static engine::janggi::Endings endings_of(const janggi::Game& game, const Variant& variant) {
    return {*std::ranges::find(engine::janggi::variants, variant.name, &engine::janggi::Variant::name), game};
  }

  engine::janggi::SearchMemory memory_{0};
};

class ReverseChessEngine final : public GameEngine {
 public:
  ReverseChessEngine()
      : GameEngine({&reverse_chess::game_type,
                    {{"reversechess", "standard"}, {"standard", "standard"}},
                    reverse_chess::white,
                    100,
                    "files 8 ranks 8 pocket 0 template fairy",
                    false}) {}

  std::optional<Ending> ending(const rules::Table& table, const Variant& /*variant*/) const override {
    const auto outcome = table.outcome();
    return outcome ? std::optional(Ending{outcome->winner, outcome->reason}) : std::nullopt;
  }

  std::uint64_t perft(const rules::Table& table, const std::string& move, int depth) const override {
    const auto after = table.clone();
    std::ignore = after->play(move);
    return facts().game->perft(*after, depth - 1);
  }

  void reset(std::size_t hash_bytes) override {
    master_ = std::make_unique<engine::reverse_chess::Master>(
        engine::reverse_chess::TwoTierTable::with_size(hash_bytes));
  }
  void clear() override { master_->clear(); }
  bool can_search(const engine::Strength& strength) const override { return !strength.classical; }

  Moves search(const SearchRequest& request, const std::stop_token& stop, const Report& report) override {
    const auto& game = rules::game_of<reverse_chess::Game>(*request.table);
    const auto found = master_->search(game, moves_on(game, request.moves), request.strength, request.seed,
                                       stop, [&](const auto& info) { report(as_text(info)); });
    return as_text(found.lines.front().moves);
  }

 private:
  std::unique_ptr<engine::reverse_chess::Master> master_;
};

}  // namespace

std::unique_ptr<GameEngine> janggi_engine() { return std::make_unique<JanggiEngine>(); }
std::unique_ptr<GameEngine> reverse_chess_engine() { return std::make_unique<ReverseChessEngine>(); }

}  // namespace daeguk::app::uci
