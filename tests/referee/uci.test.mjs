// `daeguk engine janggi`, as a GUI drives it.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { test } from 'node:test';

import { eventually } from '../e2e/support/waiting.mjs';
import { loadFfish } from './referee.mjs';
import { DAEGUK, startEngine } from './uci-engine.mjs';

const FAIRY = '/usr/games/fairy-stockfish';
const MATE_IN_1 = 'position fen 3k5/R8/9/9/9/9/9/9/4K4/1R7 w - - 0 1';
const MATE_IN_2 = 'position fen 4k4/9/9/9/9/9/9/9/R2K5/1R7 w - - 0 1';
const referee = await loadFfish();

const option = (name, value) => `setoption name ${name} value ${value}`;
const hasMove = (lines) => lines.some((line) => line.startsWith('bestmove'));
const piped = (input, ...options) => spawnSync(DAEGUK, ['engine', 'janggi', ...options], { input, encoding: 'utf8' });

function assertPlayable(moves) {
  const board = referee.variant('janggi');
  for (const move of moves) assert.ok(board.push(move), `${move} in ${moves.join(' ')}`);
  board.delete();
}

test('the engine names itself and its options, and takes each default back in silence', async (t) => {
  const engine = startEngine(t);
  const lines = await engine.ask('uci');
  assert.match(lines[0], /^id name Daeguk [\d.]+$/);
  assert.equal(lines.at(-1), 'uciok');
  assert.match(lines.at(-2), /default janggi var janggi var janggimodern var janggitraditional var janggicasual var standard var no-facing var modern var association var federation var traditional$/);
  const options = lines.flatMap((line) => [...line.matchAll(/^option name (.+) type (?:spin|check) default (\S+)/g)]);
  assert.deepEqual(options.map(([, name]) => name), ['Hash', 'Threads', 'MultiPV', 'Move Overhead', 'Ponder']);
  const commands = options.map(([, name, usual]) => option(name.toLowerCase(), usual));
  assert.deepEqual(await engine.ask(...commands, 'setoption name Clear Hash', 'debug on', '', 'stop', 'ponderhit'), []);
});

test('each depth is reported with a line that can be played, and the move opens the last', async (t) => {
  const { move, ponder, infos, last } = await startEngine(t).search('position startpos moves a4b4 e9e9', 'go depth 6');
  assert.deepEqual(infos.map((info) => info.depth), [1, 2, 3, 4, 5, 6]);
  for (const { pv, depth } of infos) {
    assert.ok(pv.length >= depth);
    assertPlayable(['a4b4', 'e9e9', ...pv]);
  }
  assert.deepEqual([move, ponder], last.pv.slice(0, 2));
});

test('a score is for the side to move, in hundredths of a soldier or in moves to the end', async (t) => {
  const engine = startEngine(t);
  const plain = startEngine(t, ['--level', 'hard']); // Its values are known, where the network has opinions.
  const up = await plain.search('position fen 3k5/4a4/9/9/9/9/9/9/4A4/R4K3 w', 'go depth 1');
  assert.ok(up.last.cp > 550 && up.last.cp < 650, `a chariot less the deom is not ${up.last.cp}`);
  const mating = await engine.search(MATE_IN_2, 'go mate 2');
  assert.deepEqual([mating.last.mate, mating.last.pv.length], [2, 3]);
  assert.equal((await engine.search(`${MATE_IN_2} moves ${mating.move}`, 'go depth 9')).last.mate, -1);
  const { heard } = await engine.search(`${MATE_IN_2} moves a2a9 e10f10 b1b10`, 'go depth 9');
  const over = ['info string the game is over: cho wins by checkmate', 'info depth 0 score mate 0', 'bestmove (none)'];
  assert.deepEqual(heard, over);
});

test('the table is kept from move to move, and after ucinewgame a search repeats itself', async (t) => {
  const engine = startEngine(t);
  const go = async (...before) => (await engine.search(...before, 'go depth 7')).last;
  const [first, second, third] = [await go(), await go(), await go('ucinewgame')];
  assert.ok(second.nodes < first.nodes / 2);
  assert.ok(second.pv.length >= 7);
  assert.deepEqual([third.nodes, third.pv], [first.nodes, first.pv]);
});

test('nodes, movetime and every kind of clock end a search with a legal move', async (t) => {
  const engine = startEngine(t);
  const { last } = await engine.search('go nodes 30000');
  assert.ok(last.nodes >= 30_000 && last.nodes < 30_200);
  assert.ok((await engine.search('go movetime 50')).last.time >= 50);
  const clocks = ['wtime 300 btime 9999999 winc 10 binc 10', 'wtime 90 movestogo 1', 'wtime 0 byoyomi 50', 'wtime -3'];
  for (const limits of ['nodes 1', 'movetime 0', ...clocks]) assertPlayable([(await engine.search(`go ${limits}`)).move]);
});

test('MultiPV gives different moves, best first, and searchmoves picks among them', async (t) => {
  const engine = startEngine(t);
  const { infos, move } = await engine.search(option('MultiPV', 4), 'go depth 5');
  const lines = infos.filter((info) => info.depth === 5);
  assert.deepEqual(lines.map((line) => line.multipv), [1, 2, 3, 4]);
  assert.equal(new Set(lines.map((line) => line.pv[0])).size, 4);
  assert.ok(lines.every((line, rank) => rank === 0 || line.cp <= lines[rank - 1].cp));
  assert.equal(move, lines[0].pv[0]);
  const picked = await engine.search('go searchmoves a1a2 pass a1a2 depth 1');
  assert.deepEqual(picked.infos.map((info) => info.pv[0]), ['a1a2', 'e2e2']);
});

test('an infinite search answers isready, and gives no move before stop, even with a mate in hand', async (t) => {
  const engine = startEngine(t);
  for (const [position, progress] of [['position startpos', /^info depth 5/], [MATE_IN_1, /score mate 1/]]) {
    engine.send(position, 'go infinite');
    assert.ok(!hasMove([...(await engine.until(progress)), ...(await engine.ask()), ...(await engine.ask('ponderhit'))]));
    assert.equal((await engine.ask('stop', 'stop')).filter((line) => line.startsWith('bestmove')).length, 1);
  }
});

test('pondering takes no notice of the clock until ponderhit', async (t) => {
  const engine = startEngine(t);
  engine.send('go ponder wtime 1 btime 1');
  assert.ok(!hasMove(await engine.until(/^info depth 8|^bestmove/)));
  assertPlayable([(await engine.search('ponderhit')).move]);
  engine.send(MATE_IN_1, 'go ponder wtime 1 btime 1');
  assert.ok(!hasMove([...(await engine.until(/score mate 1/)), ...(await engine.ask())]));
  assert.equal((await engine.search('stop')).move, 'b1b10');
});

/** The CPU time of each thread but the main one, in ticks of 10 ms. Null if one ends while they are read. */
function threadTicks(pid) {
  const ticksOf = (id) => Number(readFileSync(`/proc/${pid}/task/${id}/stat`, 'utf8').split(') ').at(-1).split(' ')[11]);
  try {
    return readdirSync(`/proc/${pid}/task`).filter((id) => Number(id) !== pid).map(ticksOf);
  } catch (error) {
    if (['ENOENT', 'ESRCH'].includes(error.code)) return null;
    throw error;
  }
}

const noProc = !existsSync('/proc') && 'there is no /proc';

test('Threads starts that many searches, which agree with one on a mate', { skip: noProc }, async (t) => {
  const engine = startEngine(t);
  const running = async (threads) => {
    engine.send(option('Threads', threads), 'go infinite');
    await engine.until(/^info depth 4/);
    // All have started by now. A thread that is not a search, such as the timer's, ends without using the CPU.
    const searches = await eventually('only searches to be left', () => {
      const ticks = threadTicks(engine.child.pid);
      return ticks?.every((used) => used >= 3) && ticks;
    });
    assertPlayable((await engine.search('stop')).last?.pv ?? []);
    return searches.length;
  };
  assert.deepEqual([await running(1), await running(4)], [1, 4]);
  assert.equal((await engine.search(MATE_IN_2, 'go depth 6')).last.mate, 2);
});

test('quit leaves at once; the end of input finishes a search that has a limit and stops any other', () => {
  const depthsIn = ({ stdout }) => [...stdout.matchAll(/depth (\d+).*\nbestmove/g)].map(([, depth]) => Number(depth));
  assert.deepEqual(depthsIn(piped('go depth 7\nucinewgame\ngo depth 6')), [7, 6]);
  for (const input of ['go depth 99\nquit\ngo\n', 'go infinite\n', 'go ponder movetime 1\n', 'go\n']) {
    const { status, stdout } = piped(input);
    assert.deepEqual([status, stdout.match(/^bestmove/gm).length], [0, 1], input);
  }
});

test('bad input gets an info string with its cause, and changes nothing', async (t) => {
  const engine = startEngine(t);
  const before = await engine.ask('position startpos moves a4b4', 'd');
  for (const [command, cause] of [
    ['position', /startpos or fen/],
    ['position startpos a4b4', /not "startpos a4b4"/],
    ['position fen 9/9 w', /10 ranks/],
    ['position startpos moves i4h4 b10b9', /move 2, "b10b9": a horse/],
    ['position startpos moves 0000', /move 1, "0000": .*or pass/],
    ['position startpos moves pass pass a4b4', /move 3, "a4b4": the game is over: han wins by two passes/],
    ['setoption Hash 1', /name NAME/],
    [option('Hash', 0), /Hash must be a whole number from 1 to 65536, not "0"/],
    [option('MultiPV', '2x'), /MultiPV must be/],
    [option('Ponder', 'yes'), /true or false/],
    [option('Skill Level', 3), /no option "Skill Level"/],
    [option('UCI_Variant', 'xiangqi'), /"xiangqi" is not one of: janggi, /],
    ['\x1b초', /unknown word "\?{4}"/],
  ]) {
    const [complaint, ...after] = await engine.ask(command, 'd');
    assert.match(complaint, /^info string /);
    assert.match(complaint, cause);
    assert.deepEqual(after, before);
  }
  assert.equal((await engine.search('go depth 1')).infos.length, 1);
});

test('every go brings a move, with the cause of whatever it could not read', async (t) => {
  const engine = startEngine(t);
  for (const [command, cause] of [
    ['go depth', /depth must be a whole number from 1, not ""/],
    ['go wtime 99999999999999999999 nodes 99', /wtime must be a whole number/],
    ['go perft 8 nodes 99', /perft must be a whole number from 1 to 7/],
    ['go searchmoves a1a9 depth 1', /searchmoves "a1a9": /],
    ['go movetime 0.9 btime 56712 wtime 59030', /^info depth|^bestmove/],
  ]) {
    const { heard, move } = await engine.search(command);
    assert.match(heard[0], cause);
    assertPlayable([move]);
  }
});

test('an info line says how deep the longest line went, and how full the table is', async (t) => {
  const engine = startEngine(t);
  const { infos, last } = await engine.search(option('Hash', 1), 'go nodes 60000');
  assert.ok(infos.every(({ depth, seldepth }) => seldepth >= depth));
  assert.ok(infos[0].hashfull < 10 && last.hashfull > 100 && last.hashfull <= 1000);
});

test('a grade plays as it does on the server', async (t) => {
  const { move, last } = await startEngine(t, ['--level', '9d']).search(MATE_IN_1, 'go');
  assert.deepEqual([move, last.mate], ['b1b10', 1]);
});

test("reverse chess has its own moves, clocks and endings, and no option that it can't heed", async (t) => {
  const engine = startEngine(t, [], [DAEGUK, 'engine', 'reverse-chess']);
  const options = (await engine.ask('uci')).flatMap((line) => /^option name (.+) type/.exec(line)?.[1] ?? []);
  assert.deepEqual(options, ['Hash', 'Move Overhead', 'Clear Hash', 'Ponder', 'UCI_Variant']);
  assert.match((await engine.ask(option('Threads', 2)))[0], /no option "Threads"/);
  // Black moves first, so white's long clock is not its own.
  assert.match((await engine.search('go wtime 99999999 btime 300')).move, /^[a-h][78][a-h][56]$/);
  const lastPiece = 'position fen k7/8/4p3/8/3P4/8/7P/7K b';
  const { move, last } = await engine.search(lastPiece, 'go depth 4');
  assert.deepEqual([move, last.mate, last.pv], ['e6e5', 1, ['e6e5', 'd4e5']]);
  assert.equal((await engine.ask(`${lastPiece} moves e6e5 d4e5`, 'd'))[1], 'Ending: black wins by bare-king');
  engine.send('position startpos', 'go perft 3');
  assert.equal((await engine.until(/^Nodes searched/)).at(-1), 'Nodes searched: 8067');
});

const INPUTS = new URL('../../../shared/data/inputs/', import.meta.url);

test('the recorded sessions that once brought no move, or the wrong side\'s', { skip: !existsSync(INPUTS) && 'there is no ../shared/data' }, () => {
  const answerTo = (file) => piped(readFileSync(new URL(file, INPUTS))).stdout;
  assert.match(answerTo('fractional-movetime.uci'), /^bestmove [a-i]\d/m);
  assert.match(answerTo('janggicasual.uci'), /^bestmove (d9|e10)/m);
});

test('an unknown word is skipped, and the rest of its line is obeyed', async (t) => {
  const { heard, last } = await startEngine(t).search('joho \t go  sideways depth 2');
  assert.deepEqual([heard[0], last.depth], ['info string skipped the unknown word "joho"', 2]);
});

test('--rules chooses the first variant, and --level a weaker player', () => {
  assert.match(piped('uci\n', '--rules', 'no-facing').stdout, /UCI_Variant type combo default no-facing/);
  assert.match(piped('go\n', '--level', 'novice').stdout, /info depth 2 .*\nbestmove/);
  const { status, stderr } = piped('', '--rules', 'house');
  assert.equal(status, 1);
  assert.match(stderr, /"house" is not one of: janggi, /);
});

const noFairy = !existsSync(FAIRY) && 'fairy-stockfish is not installed';

test('go perft and the variant read as those of Fairy-Stockfish', { skip: noFairy }, async (t) => {
  const engines = [startEngine(t), startEngine(t, [], [FAIRY])];
  await engines[1].ask();
  const facing = 'fen 3a1a3/4k4/9/9/9/9/6r2/9/3K5/2R6 w - - 0 1 moves d2e2';
  for (const variant of ['janggi', 'janggimodern']) {
    for (const position of ['startpos', 'startpos moves e2e2', facing]) {
      const [ours, theirs] = await Promise.all(
        engines.map(async (engine) => {
          engine.send(option('UCI_Variant', variant), `position ${position}`, 'go perft 3');
          return (await engine.until(/^Nodes searched/)).filter(Boolean).sort();
        }),
      );
      assert.deepEqual(ours, theirs);
    }
  }
});
