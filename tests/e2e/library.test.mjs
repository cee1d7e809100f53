// The library, the explorer, shared studies and puzzles, on both databases.
import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { after, before, describe, test } from 'node:test';

import { assertRefusal, Daeguk, serve } from './support/daeguk.mjs';
import { CLUB_GAMES, daegukBeside, importFiles, ownMoves, pgn, SHIPPED, solutionOf, TRANSPOSED } from './support/library.mjs';
import { Postgres } from './support/postgres.mjs';
import { beat } from './support/seat.mjs';
import { eventually } from './support/waiting.mjs';

const query = (fields) => new URLSearchParams(fields).toString();
const as = ({ token }) => ({ Authorization: `Bearer ${token}` });
const attempt = (server, { id }, body, player) =>
  server.http('POST', `/api/puzzles/${id}/attempts`, { body, headers: player && as(player) });

const STUDY = {
  game: 'janggi',
  moves: ['a4b4', 'a7b7'],
  players: { cho: '"]\n<b>' },
  comments: [{ after: 1, text: "'); DROP TABLE studies; --\0 {}" }],
  variations: [{ parent: 0, after: 1, moves: ['pass', 'b1c3'], comments: [{ after: 2, text: '[%cal Ga1a2]' }] }],
};

const postgres = new Postgres('--fsync=off');
const databases = { SQLite: serve, PostgreSQL: async (t, settings) => (await postgres.cluster(t, 1, settings))[0] };

describe('study', () => {
  before(() => postgres.start());
  after(() => postgres.dispose());

  for (const [database, start] of Object.entries(databases)) {
    test(`${database}: a folder is imported beside the server, searched and explored`, async (t) => {
      const server = await start(t, { 'mine-puzzles': 'off' });
      const found = async (fields) => (await server.get(`/api/library?${query(fields)}`)).games.map(({ id }) => id);
      assert.deepEqual(await found({}), []);
      assert.equal((await server.get('/api/explorer')).library_size, 0);

      const uncommented = CLUB_GAMES[1].replace(/{.*}/, '');
      const files = {
        'a.PGN': CLUB_GAMES[0] + uncommented + pgn({ Event: 'x' }, 'a4b4 a7a5 *') + CLUB_GAMES[2],
        'inner/b.sgf': '(;GM[4]SZ[15]PB[Lee]RE[B+];B[hh];W[hi])',
        'inner/._b.sgf': '\0\0',
        '.Trash/old.pgn': 'e4d4',
        'notes.doc': 'no record',
      };
      const first = importFiles(server, files);
      assert.match(first.stdout, /^4 games added, 0 duplicates dropped, 1 corrupt, from 2 files/);
      assert.match(first.stderr, /^daeguk: records\/a.PGN: game 3, move 2 .*"a7a5"[^\n]*\n$/);
      assert.equal(first.status, 2);
      assert.deepEqual(await found({ commented: true }), []);
      assert.match(importFiles(server, { 'c.pgn': CLUB_GAMES[1].replace(/\[Event.*|0-1/g, '') }).stdout, /^0 games added, 5 duplicates dropped/);

      for (const [fields, ids] of [
        [{ commented: true }, [2]],
        [{ player: 'LEE' }, [4, 2, 1]],
        [{ player: 'lee', game: 'omok' }, [4]],
        [{ player: '%' }, []],
        [{ event: '봄' }, [1]],
        [{ event: 'open' }, [3, 2]],
        [{ date: '2025' }, [3, 2]],
        [{ from: '2024-03-02', to: '2025-01' }, [2]],
        [{ opening: 'wonangma/*' }, [3, 2, 1]],
        [{ opening: 'gwima' }, []],
        [{ position: TRANSPOSED, player: 'park' }, [3, 2]],
        [{ before: 3, limit: 1 }, [2]],
      ]) {
        assert.deepEqual(await found(fields), ids, query(fields));
      }
      const { total, next } = await server.get('/api/library?limit=3');
      assert.deepEqual([total, next], [4, 2]);
      assert.deepEqual((await server.get('/api/library/2')).comments, [{ after: 1, text: '마가 먼저 나간다' }]);

      const explored = await server.get(`/api/explorer?${query({ game: 'janggi', position: TRANSPOSED })}`);
      assert.deepEqual(explored.moves, [
        { move: 'a7b7', games: 2, wins: { cho: 1, han: 1 }, draws: 0 },
        { move: 'e7d7', games: 1, wins: { cho: 0, han: 0 }, draws: 1 },
      ]);
      assert.deepEqual(explored.samples.map(({ id, ply }) => [id, ply]), [[3, 3], [2, 3], [1, 3]]);
      const turned = '15/15/15/15/15/15/15/7x7/15/15/15/15/15/15/15 w';
      assert.equal((await server.get(`/api/explorer?${query({ game: 'omok', position: turned })}`)).moves[0].move, 'h7');
    });

    test(`${database}: the explorer has rated matches under today's names, until one is voided`, async (t) => {
      const server = await start(t, { 'admin-socket': 'admin.sock' });
      const [kim, lee] = await server.players(2);
      await beat(kim, lee, { casual: true });
      const { match } = await beat(kim, lee);
      const explore = (source) => server.get(`/api/explorer?${query({ source })}`);
      await eventually('the match to be indexed', async () => (await explore('')).games > 0);
      await lee.ok('rename', { nickname: 'another' });
      const { moves, samples } = await explore('server');
      assert.deepEqual(moves, [{ move: 'a4b4', games: 1, wins: { cho: 1, han: 0 }, draws: 0 }]);
      assert.deepEqual(samples.map((sample) => [sample.match, sample.players.han]), [[match, 'another']]);
      assert.equal((await explore('library')).games, 0);

      assert.equal(daegukBeside(server, 'admin', '--admin-socket', 'admin.sock', 'void', match).status, 0);
      await eventually('the match to leave the explorer', async () => (await explore('')).games === 0);
    });

    test(`${database}: a study is shared once, within limits, and the operator can delete it`, async (t) => {
      const server = await start(t, { 'max-studies': 1, 'studies-per-hour': 5 });
      const share = (body) => server.http('POST', '/api/studies', { body });
      const { id } = (await share(STUDY)).body;
      assert.equal((await share(STUDY)).body.id, id);
      const kept = await server.get(`/api/studies/${id}`);
      assert.equal(kept.players.cho, '"] <b>');
      assert.equal(kept.comments[0].text, "'); DROP TABLE studies; --  {}");
      assert.deepEqual(kept.variations, [{ ...STUDY.variations[0], moves: ['e9e9', 'b1c3'] }]);

      const file = await server.http('POST', '/api/records.pgn', { body: STUDY });
      assert.deepEqual((await server.http('POST', '/api/records', { body: file.body })).body.games, [kept]);

      assertRefusal(await share({ ...STUDY, event: 'another' }), 400, 'not-allowed', 'max-studies');
      assert.equal(daegukBeside(server, 'library', 'delete-study', id).status, 0);
      assertRefusal(await server.http('GET', `/api/studies/${id}`), 404, 'not-found');
      assertRefusal(await server.http('GET', '/api/studies/%00%ff'), 404, 'not-found');
      assert.equal((await share({ ...STUDY, event: 'another' })).status, 200);
      await share(STUDY);
      assertRefusal(await share(STUDY), 429, 'rate-limited', 'studies-per-hour');
    });

    test(`${database}: a first attempt at a puzzle moves both ratings, and no later one does`, async (t) => {
      const server = await start(t);
      const player = await server.player();
      const list = async (fields = {}) => (await server.http('GET', `/api/puzzles?${query(fields)}`, { headers: as(player) })).body;
      const [solved, failed] = (await list({ theme: 'mate-in-2' })).puzzles;
      const solution = solutionOf(solved);

      assert.deepEqual((await attempt(server, solved, { moves: [solution[0]] }, player)).body, { status: 'playing', line: solution.slice(0, 2) });
      assertRefusal(await attempt(server, solved, { moves: ['a1i10'] }, player), 400, 'illegal-move');
      const { rating, ...rest } = (await attempt(server, solved, { moves: ownMoves(solution) }, player)).body;
      assert.deepEqual(rest, { status: 'solved', line: solution, solution });
      assert.ok(rating.first && rating.before === 1500 && rating.after > 1500);
      assert.deepEqual((await attempt(server, solved, { give_up: true }, player)).body.rating, { ...rating, first: false });

      const lost = (await attempt(server, failed, { give_up: true }, player)).body;
      assert.ok(lost.status === 'failed' && lost.rating.after < rating.after);
      assert.equal((await attempt(server, failed, { give_up: true })).body.rating, undefined);
      const [easier, harder] = await Promise.all([solved, failed].map(({ id }) => server.get(`/api/puzzles/${id}`)));
      assert.ok(easier.rating < solved.rating && harder.rating > failed.rating && harder.attempts === 1);

      const { puzzles, solver } = await list({ limit: 5000 });
      assert.deepEqual(solver, { rating: lost.rating.after, provisional: true, attempts: 2 });
      assert.equal(puzzles.length, SHIPPED.filter(({ game }) => game === 'janggi').length - 2);
      const distances = puzzles.map((puzzle) => Math.abs(puzzle.rating - solver.rating));
      assert.ok(distances.every((distance, index) => index === 0 || distance >= distances[index - 1] - 1));
      assertRefusal(await attempt(server, failed, { give_up: true }, { token: 'x' }), 401, 'bad-token');
      assert.ok(solutionOf(await server.get('/api/puzzles/daily?game=omok')).length > 1);
    });

    test(`${database}: the server mines its library for puzzles`, async (t) => {
      const server = await start(t);
      const blunder = 'i4h4 b10c8 h1g3 h10g8 h3e3 b8e8 e2e1 e9e10 f1e2 f10e9 c4d4 c7d7 b1c3 a10a9 a1a2 a9a10 a2a1 i7h7';
      importFiles(server, { 'a.pgn': pgn({ Variant: 'janggimodern' }, blunder) });
      const mined = await eventually('a puzzle to be mined', async () =>
        (await server.get('/api/puzzles?limit=5000')).puzzles.find(({ rules }) => rules === 'modern'),
      );
      assert.equal((await attempt(server, mined, { give_up: true })).body.solution[0], 'i1i10');
    });
  }

  test('a library, a study and a puzzle rating all move to PostgreSQL', async (t) => {
    const old = await serve(t);
    importFiles(old, { 'a.pgn': CLUB_GAMES.join('') });
    const player = await old.player();
    const { id } = (await old.http('POST', '/api/studies', { body: STUDY })).body;
    await attempt(old, await old.get('/api/puzzles/daily'), { give_up: true }, player);
    const targets = ['/api/library', '/api/explorer', `/api/studies/${id}`, '/api/puzzles?limit=1'];
    const answers = (server) => Promise.all(targets.map(async (target) => (await server.http('GET', target, { headers: as(player) })).body));
    const before = await answers(old);
    await old.stop();
    const db = await postgres.emptyDatabase();
    assert.equal(daegukBeside({ ...old, db }, 'migrate', old.db).stderr, '');
    const after = await answers(await serve(t, { db }));
    assert.deepEqual([...after.slice(0, 3), after[3].solver], [...before.slice(0, 3), before[3].solver]);
  });

  test('an import makes its database, but not if there is nothing to put in it', async (t) => {
    const server = new Daeguk(t);
    const refused = importFiles(server, { 'letter.txt': 'Dear friend' });
    assert.deepEqual([refused.status, existsSync(server.db)], [1, false]);
    assert.match(refused.stderr, /letter.txt: no game was found/);
    assert.equal(importFiles(server, { 'a.pgn': CLUB_GAMES[0] }).status, 2);
    assert.equal((await (await server.start()).get('/api/library')).total, 1);
  });

  test('what makes no sense is refused, with its cause', async (t) => {
    const server = await serve(t);
    for (const [target, code, why] of [
      ['/api/explorer?position=9', 'bad-position', /rank/],
      ['/api/explorer?game=alkkagi', 'not-allowed', /no library/],
      ['/api/explorer?source=x', 'bad-request', /library, server/],
      ['/api/library?date=2024-13', 'bad-request', /"date" must be a year/],
      ['/api/library?player=%ff', 'bad-request', /UTF-8/],
      ['/api/library?limit=201', 'bad-request', /1 to 200/],
      ['/api/puzzles?theme=%00', 'bad-request', /theme/],
    ]) {
      assert.match(assertRefusal(await server.http('GET', target), 400, code).message, why);
    }
    for (const [change, code, why] of [
      [{ moves: ['a4b4', 'a4b4'] }, 'illegal-move', /^move 2, "a4b4"/],
      [{ variations: [{ parent: 0, after: 0, moves: ['a7b7'] }] }, 'illegal-move', /^variation 1, move 1/],
      [{ variations: [{ parent: 1, after: 0, moves: ['b1c3'] }] }, 'bad-request', /variation 1 must/],
      [{ comments: [{ after: 3, text: 'x' }] }, 'bad-request', /comments of the main line/],
      [{ comments: [{ text: 'x' }] }, 'bad-request', /"comments.0.after" is missing/],
      [{ event: 'x'.repeat(1001) }, 'bad-request', /1000 bytes in "event"/],
      [{ winner: 'white' }, 'bad-request', /cho, han/],
      [{ game: 'alkkagi' }, 'not-allowed', /no records/],
    ]) {
      const response = await server.http('POST', '/api/studies', { body: { ...STUDY, ...change } });
      assert.match(assertRefusal(response, 400, code).message, why);
    }
    assertRefusal(await server.http('POST', '/api/records.sgf', { body: STUDY }), 404, 'not-found');
    assertRefusal(await server.http('POST', '/api/studies', { body: { ...STUDY, site: 'x'.repeat(70_000) } }), 413, 'too-large');
  });
});
