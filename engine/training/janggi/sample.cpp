#include "engine/training/janggi/sample.hpp"

#include <algorithm>
#include <fstream>
#include <stdexcept>

namespace daeguk::training {

static_assert(sizeof(Sample) == 32);

Sample::Sample(const Game& game, Score score) {
  const Position& position = game.position();
  int index = 0;
  for (const Square square : position.occupied()) {
    const auto bit = static_cast<unsigned>(square);
    bytes_[bit / 8] |= static_cast<std::uint8_t>(1U << bit % 8);
    bytes_[pieces_at + index / 2] |=
        static_cast<std::uint8_t>(static_cast<unsigned>(position.at(square)) << index % 2 * 4);
    ++index;
  }
  bytes_[score_at] = static_cast<std::uint8_t>(score);
  bytes_[score_at + 1] = static_cast<std::uint8_t>(score >> 8);
  bytes_[moves_left_at] = static_cast<std::uint8_t>(most_moves - game.moves_made());
  bytes_[flags_at] = static_cast<std::uint8_t>(static_cast<unsigned>(game.to_move()) |
                                               (position.leader() == game.to_move() ? leads_bit : 0U) |
                                               static_cast<unsigned>(game.rule_set()) << rule_set_shift);
}

Bitboard Sample::occupied() const {
  Bitboard squares;
  for (int i = 0; i < pieces_at; ++i)
    (i < 8 ? squares.low : squares.high) |= std::uint64_t{bytes_[i]} << i % 8 * 8;
  return squares;
}

Setup Sample::setup() const {
  Setup setup{.to_move = to_move()};
  for_each_piece([&](Piece piece, Square square) { setup.board[square] = piece; });
  return setup;
}

bool Sample::is_valid() const {
  const int count = occupied().count();
  if ((occupied() & ~whole_board) || count < 2 || count > 32) return false;
  for (int index = 0; index < count; ++index) {
    if (kind_of(piece(index)) == Kind::none) return false;
  }
  return static_cast<std::size_t>(rule_set()) < rule_set_names.size() && Position::from(setup(), rule_set());
}

std::vector<Sample> read_samples(const std::filesystem::path& file) {
  std::ifstream in(file, std::ios::binary);
  if (!in || !is_regular_file(file)) throw std::runtime_error("cannot read " + file.string());
  const std::uintmax_t size = file_size(file);
  std::vector<Sample> samples(size / sizeof(Sample));
  const bool whole = size % sizeof(Sample) == 0 &&
                     in.read(reinterpret_cast<char*>(samples.data()), static_cast<std::streamsize>(size));
  if (!whole || !std::ranges::all_of(samples, &Sample::is_valid))
    throw std::runtime_error(file.string() + " is not a file of positions from `play`");
  return samples;
}

}  // namespace daeguk::training
