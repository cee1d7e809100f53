// An oracle for janggi's `standard` rules that shares no code with the server. ffish moves the pieces, and the
// endings are worked out here.
import assert from 'node:assert/strict';

import { isPass, loadFfish, seeded } from '../../referee/referee.mjs';
import { BACK_RANKS, startWith } from './positions.mjs';

const ffish = await loadFfish();

const POINTS = { k: 0, r: 13, c: 7, n: 5, a: 3, b: 3, p: 2 };
const DEOM = 1.5;

export const boardAndSide = (fen) => fen.split(' ', 2).join(' ');

function scoreOf(fen) {
  const points = (pieces) =>
    fen
      .split(' ')[0]
      .match(pieces)
      .reduce((sum, piece) => sum + POINTS[piece.toLowerCase()], 0);
  return { cho: points(/[A-Z]/g), han: points(/[a-z]/g) + DEOM };
}

function kingsFace(fen) {
  const points = fen
    .split(' ')[0]
    .replace(/\d/g, (run) => '.'.repeat(run))
    .split('/');
  const file = points.find((rank) => rank.includes('k')).indexOf('k');
  return /k\.*K/.test(points.map((rank) => rank[file]).join(''));
}

/** Plays from the set-ups for as long as `choose(board, ply)` gives a move and the rules go on. */
export function playOut(setup, choose) {
  const board = ffish.board('standard', startWith(setup));
  const moves = [];
  const seen = new Map([[boardAndSide(board.fen()), 1]]);
  let fen = board.fen();
  let reason;

  for (let move; !reason && (move = choose(board, moves.length));) {
    assert.ok(board.push(move), `ffish refuses ${move} in ${fen}`);
    moves.push(move);
    fen = board.fen();
    if (isPass(move)) board.setFen(fen); // Or ffish would stop at two passes in a row.
    const times = (seen.get(boardAndSide(fen)) ?? 0) + 1;
    seen.set(boardAndSide(fen), times);
    const score = scoreOf(fen);

    if (isPass(move) && kingsFace(fen)) reason = 'bikjang';
    else if (board.isCheck() && board.numberLegalMoves() === 0) reason = 'checkmate';
    else if (score.cho === 0 || score.han === DEOM) reason = 'bare-king';
    else if (times === 3) reason = 'repetition';
    else if (moves.length === 200) reason = 'move-limit';
  }
  board.delete();
  return { setup, moves, finalBoard: boardAndSide(fen), result: resultOf(reason, moves, scoreOf(fen)) };
}

// A record that just stops is taken to end with the side to move resigning.
function resultOf(reason = 'resign', moves, score) {
  if (reason === 'resign' && moves.length < 2) return { winner: null, reason: 'aborted', score };
  const lastMover = moves.length % 2 === 1 ? 'cho' : 'han';
  const ahead = score.cho > score.han ? 'cho' : 'han';
  return { winner: ['checkmate', 'resign'].includes(reason) ? lastMover : ahead, reason, score };
}

/** The record as far as the rules let it go: `{ setup, moves, finalBoard, result }`. */
export const adjudicate = (record) => playOut(record.setup, (_, ply) => record.moves[ply]);

/** Seeded games, in the form that `adjudicate` gives. Their styles differ, so that every ending comes up. */
export function generateGames(count, seed) {
  const { chance, pick } = seeded(seed);
  const styles = [() => false, (board, move) => board.isCapture(move), (_, move) => isPass(move) && chance(0.25)];

  return Array.from({ length: count }, () => {
    const [cho, han] = [pick(Object.keys(BACK_RANKS)), pick(Object.keys(BACK_RANKS))];
    const likes = pick(styles);
    const length = pick([0, 1, 2, 31, 90, ...Array(10).fill(Infinity)]);
    return playOut({ cho, han }, (board, ply) => {
      const legal = board.legalMoves().split(' ');
      const liked = legal.filter((move) => likes(board, move));
      return ply < length && pick(liked.length > 0 ? liked : legal);
    });
  });
}
