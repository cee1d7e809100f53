// PGN between Daeguk and Fairy-Stockfish, in both directions.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { START } from '../e2e/support/positions.mjs';
import { loadFfish, seeded } from '../referee/referee.mjs';
import { converted, gamesIn, plainPgn, realGames, skip } from './support.mjs';

const ffish = await loadFfish();
const VARIANTS = { standard: 'Janggi', modern: 'Janggimodern' };
const played = ({ position, moves }) => ({ position, moves });

// Few pieces, so that they often stand where SAN must tell them apart, and the kings often face.
const SPARSE = 'r7r/4k4/1n5n1/9/2p3p2/2P1P1P2/9/1N5N1/3AKA3/R7R b - - 3 9';

function randomGames(count) {
  const random = seeded(4);
  return Array.from({ length: count }, () => {
    const game = { rules: random.pick(['standard', 'modern']), position: random.pick([START, SPARSE]), moves: [] };
    const board = ffish.board(game.rules, game.position);
    for (let legal; game.moves.length < 80 && (legal = board.legalMoves()); board.push(game.moves.at(-1))) {
      game.moves.push(random.pick(legal.split(' ')));
    }
    board.delete();
    return game;
  });
}

function inNotation({ rules, position, moves }, notation) {
  const board = ffish.board(rules, position);
  const text = board.variationSan(moves.join(' '), ffish.notations[notation]);
  board.delete();
  return text;
}

/** With the headers that pychess gives it. */
const asPychess = (game, notation) =>
  `[Event "PyChess casual game"]\n[Round "-"]\n[Result "0-1"]\n[TimeControl "300+3"]\n[WhiteElo "1500?"]\n` +
  `[Variant "${VARIANTS[game.rules]}"]\n[FEN "${game.position}"]\n[SetUp "1"]\n\n${inNotation(game, notation)} 0-1\n\n`;

function assertBothWays(games) {
  for (const notation of ['SAN', 'LAN', 'JANGGI']) {
    const theirs = games.map((game) => asPychess(game, notation)).join('');
    assert.deepEqual(gamesIn(theirs).map(played), games.map(played), notation);
  }
  const source = games.map((game) => plainPgn({ ...game, tags: { White: '초보', Variant: VARIANTS[game.rules] } }));
  const ours = String(converted(source.join(''), 'pgn')).split(/(?=\[Event )/);
  const words = (movetext) => movetext.replace('*', '').replace('...', '... ').split(/\s+/).filter(Boolean);
  games.forEach((game, index) => {
    assert.deepEqual(words(ours[index].split('\n\n')[1]), words(inNotation(game, 'SAN')));
    assert.deepEqual(ffish.readPgn(ours[index]), { white: '초보', moves: game.moves });
  });
}

test('random games pass both ways, and our SAN is the same as theirs', () => assertBothWays(randomGames(50)));

test('real games pass both ways', { skip }, () => {
  const some = realGames().filter((_, index) => index % 20 === 0);
  assertBothWays(gamesIn(some.map(plainPgn).join('')));
});

test('ffish finds the moves among the comments that we write', () => {
  const pgn = converted('[총수 "3"]\n{처음\n1. 끝} 1. 79졸78 {하나 (} 2. 12마33 {둘} 3. 한수쉼 {셋}', 'pgn');
  assert.deepEqual(ffish.readPgn(String(pgn)).moves, ['i4h4', 'b10c8', 'e2e2']);
});
