// Reverse chess in the page: its rules as WebAssembly, and its board in Chromium.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';

import { serve } from '../e2e/support/daeguk.mjs';
import { create } from '../e2e/support/seat.mjs';
import { seeded } from '../referee/referee.mjs';
import { startDriver } from '../referee/table-driver.mjs';
import { PHONE, useBrowser } from './support/browser.mjs';
import { load, loadRules } from './support/source.mjs';

const START = { game: 'reverse-chess', rules: 'standard' };
const SQUARES = [...'abcdefgh'].flatMap((file) => [...'12345678'].map((rank) => file + rank));
const rules = await loadRules();

test('WebAssembly plays reverse chess as the native build does, with Korean words for each objection', async (t) => {
  const { ko } = await load('games/reverse-chess/words/ko.ts');
  const { completed } = await load('games/reverse-chess/notation.ts');
  const native = await startDriver();
  t.after(native.close);
  const met = new Set();
  for (let game = 0; game < 20; game++) {
    const random = seeded(game);
    const table = rules.open(START);
    for (let state = await native.open(START.game); ;) {
      assert.deepEqual(table.state(), state);
      if (state.outcome) break;
      const move = random.pick(state.legal);
      for (const to of SQUARES) met.add(table.objection(completed(state, move.slice(0, 2) + to)));
      table.play(move);
      state = await native.play(move);
    }
    table.close();
  }
  // The board selects a piece of one's own instead of taking it.
  const objections = [...met].filter((why) => why && !/already has a piece/.test(why));
  const wordsFor = (why) => ko.objections.find(([opening]) => why.startsWith(opening));
  assert.deepEqual(new Set(objections.map(wordsFor)), new Set(ko.objections));
});

test('the diagrams in the guide to reverse chess show what their words say', async () => {
  const { MOVES, MUST_CAPTURE, WINS } = await load('games/reverse-chess/lessons.ts');
  const look = (position) => rules.look({ ...START, position });
  for (const [reason, position] of Object.entries(WINS)) {
    assert.deepEqual(look(position).outcome, { winner: 'black', reason });
  }
  assert.deepEqual(look(MUST_CAPTURE).legal, ['c6b4', 'c6e5']);
  for (const { position } of Object.values(MOVES)) assert.equal(look(position).must_capture, false);
});

describe('the reverse chess board', () => {
  const visit = useBrowser();

  async function practise(t, position, options) {
    const daeguk = await serve(t);
    const me = await daeguk.player();
    const seat = await create(me, 'self', { game: START.game, side: 'black', position });
    const person = await visit(t, `${daeguk.url}/match/${seat.match}`, { as: me, ...options });
    await person.mayMove();
    return [person, seat];
  }

  const marked = (person, mark) =>
    person.page.locator(`.board [data-${mark}]`).evaluateAll((all, name) => all.map((one) => one.dataset[name]), mark);

  test('a game from the start is played to its end, with its captures marked and its way to win explained', async (t) => {
    const [person] = await practise(t);
    await person.sees('.notice', 'Win by losing every piece but your king');
    await person.move('d7d5');
    await person.drag('e2e4');
    await person.sees('.notice', 'Black must capture, as marked.');
    assert.deepEqual([await marked(person, 'attacker'), await marked(person, 'victim')], [['d5'], ['e4']]);
    await person.attempt('a7a6');
    await person.sawMessage('.notice.warning', 'A capture is compulsory, such as d5e4.');
    await person.move('d5e4');
    await person.sees('.player[data-side=white] .tally', '14 to lose');
    for (const left of [2, 1, 0]) {
      await person.press('Undo');
      await person.seesMoves(left);
    }

    await person.move('e7e5', 'f2f3', 'a7a6', 'g2g4', 'e8e7', 'b1c3');
    await person.attempt('e7h4');
    await person.sees('dialog', 'White wins');
    await person.confirm('Play it');
    await person.sees('.headline', 'White wins · The winner was checkmated');
  });

  test('a pawn asks what it becomes, of a finger or a keyboard, and may be left where it is', async (t) => {
    const [person, seat] = await practise(t, '8/6P1/8/k7/7K/8/2p5/8 b', PHONE);
    await person.attempt('c2c1');
    await person.press('Leave the pawn');
    await person.seesNo('.promotion');
    await person.attempt('c2c1');
    await person.press('knight');
    await person.seesPiece('nc1');

    await person.mayMove();
    await person.page.locator('[data-point=g7]').focus();
    const type = async (...keys) => {
      for (const key of keys) await person.page.keyboard.press(key);
    };
    await type('Enter', 'ArrowDown', 'Enter');
    await person.sees('.promotion');
    await type('Escape');
    await person.sees('[data-point=g8]:focus');
    await type('ArrowUp', 'Enter', 'ArrowDown', 'Enter');
    await person.sees('.promotion');
    await type('Tab', 'Enter');
    await person.seesPiece('Rg8');
    await seat.reach(2);
    assert.deepEqual(
      seat.events.filter(({ move }) => move).map(({ move }) => move),
      ['c2c1n', 'g7g8r'],
    );
  });
});
