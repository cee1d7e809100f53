// `daeguk convert`: its command line, the sample files, and real games through both formats.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';

import { START } from '../e2e/support/positions.mjs';
import { BINARY, ROOT } from '../e2e/support/server.mjs';
import { convert, converted, DATA, gamesIn, jsonLines, plainPgn, realGames, skip } from './support.mjs';

const SOUND = '[초대국자 "똠"]\n[대국결과 "한 시간승"]\n\n1. 79졸78 {좋다} 2. 12마33\n\n';
const CORRUPT = '[초대국자 "둘"]\n\n1. 71졸72\n2. 41병61\n\n';

const samples = () =>
  readdirSync(path.join(DATA, 'gib'))
    .filter((name) => name.endsWith('.gib'))
    .map((name) => ({
      name,
      bytes: readFileSync(path.join(DATA, 'gib', name)),
      expected: jsonLines(readFileSync(path.join(DATA, 'gib', name.replace('.gib', '.expected.jsonl')))),
    }));

const read = (input) => jsonLines(convert(['-', '--to', 'json'], input).stdout);
const essentials = ({ position, moves, winner, error, error_at_ply: ply = error?.ply }) => ({
  position,
  moves: ply ? moves.slice(0, ply - 1) : moves,
  winner,
  ply,
});

test('JSON is one game a line', () => {
  const game = {
    game: 'janggi',
    rules: 'standard',
    players: { cho: '똠', han: null },
    winner: 'han',
    reason: 'timeout',
    position: START,
    moves: ['i4h4', 'b10c8'],
    comments: [{ after: 1, text: '좋다' }],
  };
  assert.deepEqual(gamesIn(SOUND + SOUND), [game, game]);
});

test('a corrupt game is reported with its number, move and cause, and the others are written', () => {
  const complaint = /^daeguk: standard input: game 2, move 2 \(line 9\), "41병61": a soldier moves one step .*\n$/;
  for (const to of ['json', 'gib', 'pgn']) {
    const { status, stdout, stderr } = convert(['-', '--to', to], SOUND + CORRUPT + SOUND);
    assert.equal(status, 2);
    assert.match(stderr, complaint);
    const games = to === 'json' ? jsonLines(stdout) : gamesIn(stdout);
    const lengths = games.map(({ moves, error }) => (error ? `${moves.length}, then ${error.code}` : moves.length));
    assert.deepEqual(lengths, to === 'json' ? [2, '1, then illegal-move', 2] : [2, 2]);
  }
});

test('CP949 output is what older programs read', () => {
  const bytes = converted(SOUND, 'gib', 'cp949');
  assert.ok(bytes.includes(Buffer.from('228c63225d0d0a', 'hex')), 'no "똠"] and CRLF');
  assert.match(new TextDecoder('euc-kr').decode(bytes), /1\. 79졸78\r\n{좋다}\r\n2\. 12마33/);
});

test('--from-encoding names the encoding of a file that would be misread', () => {
  const file = Buffer.from('[White "\xCD\xF5\xCE\xB0"]\n1. Hc3', 'latin1');
  const { stdout } = convert(['-', '--to', 'json', '--from-encoding', 'GBK'], file);
  assert.equal(jsonLines(stdout)[0].players.cho, '王伟');
});

test('a game that is cut short is written, with a warning and status 0', () => {
  const { status, stdout, stderr } = convert(['-', '--to', 'pgn'], `[총수 "60"]\n${SOUND}`);
  assert.deepEqual([status, gamesIn(stdout)], [0, gamesIn(SOUND)]);
  assert.match(stderr, /^daeguk: standard input: game 1, warning \(line 1\), "60": the game has 2 of the 60 moves.*\n$/);
});

test('the samples of Latin-1, set-up tags, chess and a lost end are read rightly', { skip }, () => {
  const gameIn = (name) => jsonLines(convert([path.join(DATA, 'inputs', name), '--to', 'json']).stdout)[0];
  const { players, event } = gameIn('latin1.pgn');
  assert.deepEqual([players, event], [{ cho: 'José', han: 'Müller' }, 'Café de Paris']);
  assert.match(gameIn('setup-headers.pgn').position, /\/RBNA1ABNR /);
  assert.equal(gameIn('chess.pgn').error.code, 'unknown-game');
  assert.match(gameIn('cut-short.gib').warnings[0].message, /4 of the 112 moves/);
});

test('what cannot be read or written is named, with status 1', () => {
  for (const [args, cause] of [
    [['nowhere.gib', '--to', 'json'], /cannot open nowhere.gib: No such file/],
    [[path.join(ROOT, 'migrations'), '--to', 'json'], /migrations: there is no file whose name ends in \.gib/],
    [['-', '--to', 'xml'], /"xml" is not one of: json, gib, pgn/],
    [['-', '--to', 'gib', '--encoding', 'latin1'], /"latin1" is not one of: utf-8, cp949/],
    [['-', '--to', 'json', '--from-encoding', 'klingon'], /--from-encoding "klingon" is not a known encoding/],
    [['-', '--to', 'json', '--encoding', 'cp949'], /JSON is always UTF-8/],
    [['-', '--to', 'json'], /standard input: no game was found/],
  ]) {
    const { status, stdout, stderr } = convert(args, 'a letter to a friend');
    assert.deepEqual([status, stdout.length], [1, 0]);
    assert.match(stderr, cause);
  }
  const full = spawnSync('sh', ['-c', '"$0" convert - --to pgn >/dev/full', BINARY], { input: SOUND });
  assert.deepEqual([full.status, /cannot write/.test(full.stderr)], [1, true]);
});

test('every sample gives its expected games, alone and all in one file', { skip }, () => {
  assert.ok(samples().length >= 16);
  for (const { name, expected } of samples()) {
    const { status, stdout } = convert([path.join(DATA, 'gib', name), '--to', 'json']);
    assert.deepEqual(jsonLines(stdout).map(essentials), expected.map(essentials), name);
    assert.equal(status, expected.some((game) => game.error_at_ply) ? 2 : 0, name);
  }
  assert.deepEqual(
    read(Buffer.concat(samples().map(({ bytes }) => bytes))).map(essentials),
    samples().flatMap(({ expected }) => expected.map(essentials)),
  );
});

test('the samples give the same games however they are saved again', { skip }, () => {
  const asText = ({ name, bytes }) => {
    const tidy = bytes.filter((byte) => byte !== 0xff && byte !== 0x1a);
    return new TextDecoder(name.includes('utf8') ? 'utf-8' : 'euc-kr').decode(tidy).replaceAll('\r', '');
  };
  const text = samples().map(asText).join('\n');
  const expected = samples().flatMap((sample) => sample.expected.map(essentials));
  const resaved = {
    'with a BOM and CRLF': `\uFEFF${text.replaceAll('\n', '\r\n')}`,
    'with CR': text.replaceAll('\n', '\r'),
    'in UTF-16': Buffer.from(`\uFEFF${text}`, 'utf16le'),
    'in UTF-16BE with no mark': Buffer.from(text, 'utf16le').swap16(),
    decomposed: text.normalize('NFD'),
    'double spaced and indented': text.replaceAll('\n', ' \n\n\t'),
    'with no blank lines': text.replace(/\n+/g, '\n'),
    'on one line': text.replaceAll('\n', ' '),
    'one move a line': text.replace(/ (?=\d+\. )/g, '\n'),
    'with titles': text.replaceAll('[대회명', '\n제3국 (2024-03-01)\n[대회명'),
    'with unbreakable spaces': text.replace(/(?<=\d\.) /g, '\u00A0'),
    'with curled quotes': text.replace(/"(.*)"/g, '“$1”'),
    'with no set-ups': text.replace(/^\[.(차림|포진).*\n/gm, ''),
  };
  for (const [how, file] of Object.entries(resaved)) {
    const played = (game) => (how === 'with no set-ups' ? game.moves : game);
    assert.deepEqual(read(file).map(essentials).map(played), expected.map(played), how);
  }
});

test('every real game survives both formats and both encodings, whatever its players are called', { skip }, () => {
  const names = ['"따옴표"', 'a"] [판 "b', '{해설', '끝}', 'C:\\새\\', '\\"', '😀똠ก', '미상', '&#34;', '1. 79졸78', '치타'];
  const games = realGames().map(({ position, moves }, index) => ({
    position,
    moves,
    players: { cho: names[index % names.length], han: names[(index >> 3) % names.length] },
  }));
  assert.equal(games.length, 1000);
  // In a file, the first two would mean "unknown" and a quote.
  const written = (name) => name.replace('&', '&#38;').replace('미', '&#48120;');
  const tagged = (game) => ({ ...game, tags: { White: written(game.players.cho), Black: written(game.players.han) } });
  const source = games.map(tagged).map(plainPgn).join('');
  for (const encoding of ['utf-8', 'cp949']) {
    const gib = converted(source, 'gib', encoding);
    for (const file of [gib, converted(gib, 'pgn', encoding)]) {
      assert.deepEqual(gamesIn(file).map(({ position, moves, players }) => ({ position, moves, players })), games);
    }
  }
});
