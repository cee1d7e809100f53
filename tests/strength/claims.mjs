// What each kind of explanation claims, checked by playing its line out with ffish.
import { isPass, loadFfish, points } from '../referee/referee.mjs';

const referee = await loadFfish();
const VALUES = { p: 2, a: 3, b: 3, n: 5, c: 7, r: 13 };
const FOR_THE_OPPONENT = ['stops-mate', 'saves', 'allows-mate', 'allows-fork', 'loses'];

const worth = (letters) => letters.reduce((sum, letter) => sum + VALUES[letter.toLowerCase()], 0);
const ranksOf = (board) => board.fen().split(' ')[0].replace(/\d/g, (empty) => '.'.repeat(empty)).split('/');
const pieceOn = (board, point) => ranksOf(board)[10 - Number(point.slice(1))][point.charCodeAt(0) - 97];
const countOf = (letters, wanted) => [...letters].filter((letter) => letter === wanted).length;
const movesOf = (board) => board.legalMoves().split(' ').filter(Boolean);
const isMated = (board) => board.isCheck() && movesOf(board).every(isPass);

function after(board, move, look) {
  board.push(move);
  const seen = look();
  board.pop();
  return seen;
}

/** By checks alone after the first move, since a search of every move would be too slow here. */
function canMate(board, moves, first = true) {
  const forces = () =>
    isMated(board) ||
    (moves > 1 && board.isCheck() && movesOf(board).filter((reply) => !isPass(reply)).every((reply) => after(board, reply, () => canMate(board, moves - 1, false))));
  return movesOf(board).some((move) => (first || board.sanMove(move).match(/[+#]/)) && after(board, move, forces));
}

/** The pieces that the one on `point` could take, and the king if it gives check. */
function attackedFrom(board, point) {
  const [placement, side] = board.fen().split(' ');
  const again = referee.variant('janggimodern', `${placement} ${side === 'w' ? 'b' : 'w'} - - 0 1`);
  const taken = movesOf(again).filter((move) => points(move)[0] === point).map((move) => pieceOn(again, points(move)[1]));
  again.delete();
  return board.isCheck() ? [...taken, side === 'w' ? 'K' : 'k'] : taken;
}

function faultOn(board, { kind, line, mate_in: mateIn, taken, given, targets }, { move, best }) {
  const isThreat = ['stops-mate', 'saves'].includes(kind);
  if (isThreat ? !isPass(line[0]) : line[0] !== (kind.startsWith('misses') ? best : move)) return 'it is about another move';
  if (kind === 'stops-mate' && after(board, move, () => canMate(board, mateIn))) return 'the mate is not stopped';
  const choGains = board.turn() !== FOR_THE_OPPONENT.includes(kind);
  const before = ranksOf(board).join('');
  for (const [index, each] of line.entries()) {
    if (!board.push(each)) return `${each} is illegal`;
    if (targets.length === 0 || index !== (kind === 'forks' ? 0 : 1)) continue;
    const attacked = attackedFrom(board, points(each)[1]);
    if (targets.length < 2 || targets.some((target) => countOf(attacked, target) < countOf(targets, target))) return 'it is no fork';
  }
  if (mateIn) return isMated(board) && board.turn() !== choGains && Math.ceil(line.length / 2) === mateIn ? null : 'it is no such mate';
  const lost = (letter) => countOf(before, letter) - countOf(ranksOf(board).join(''), letter);
  for (const han of Object.keys(VALUES)) {
    const [own, enemy] = choGains ? [han.toUpperCase(), han] : [han, han.toUpperCase()];
    if (lost(enemy) - lost(own) !== countOf(taken, enemy) - countOf(given, own)) return 'other pieces are taken';
  }
  return worth(taken) - worth(given) >= 2 ? null : 'nothing is gained';
}

/** Null if the claim holds. `context` has the `rules`, `position` and `moves` before it, its `move`, and the `best`. */
export function faultIn(explanation, context) {
  const board = referee.board(context.rules, context.position);
  try {
    for (const move of context.moves) board.push(move);
    return faultOn(board, explanation, context);
  } finally {
    board.delete();
  }
}
