// A move made in the opponent's turn.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';

import { sentOfType, useBadNetwork } from './support/bad-network.mjs';

async function premove(person, move) {
  await person.sees('.board.premoving');
  for (const point of move.match(/[a-o]\d+/g)) await person.tap(point);
  await person.sees(`[data-premove=${move}]`);
}

const sentMoves = (person) => sentOfType(person, 'move').map(({ move }) => move);

describe('premoves', () => {
  const { atBoard } = useBadNetwork();

  for (const [game, side, first, reply, ahead] of [
    ['janggi', 'cho', 'a4b4', 'a7b7', 'i4h4'],
    ['omok', 'black', 'h8', 'h9', 'g7'],
    ['reverse-chess', 'black', 'a7a6', 'h2h3', 'b7b6'],
  ]) {
    test(`in ${game} one is played as soon as the opponent has moved`, async (t) => {
      const { person, cho: mine, han: theirs } = await atBoard(t, [first], { terms: { game, side } });
      await premove(person, ahead);
      assert.deepEqual(sentMoves(person), []);
      await theirs.move(reply);
      await mine.reach(3);
      assert.equal(mine.events.at(-1).move, ahead);
    });
  }

  test('one is cancelled by its button, by a tap on the board, and by a takeback', async (t) => {
    const { person, cho, han } = await atBoard(t, ['a4b4', 'a7b7', 'b1c3']);
    const takeBack = async () => {
      await cho.ok('takeback', { turn: 3 });
      await han.ok('accept', { turn: 3, offer: 'takeback' });
    };
    for (const cancel of [() => person.press('Cancel premove'), () => person.tap('e6'), takeBack]) {
      await premove(person, 'i4h4');
      await cancel();
      await person.seesNo('[data-premove]');
    }
    await person.move('c4c5');
    assert.deepEqual(sentMoves(person), ['c4c5']);
  });

  for (const [why, reply, ahead] of [
    ['is not legal', 'a7b7', 'i4i6'],
    ['would have had a warning', 'e7d7', 'e4d4'],
  ]) {
    test(`one that ${why} is dropped, and the page says so`, async (t) => {
      const { person, han } = await atBoard(t, ['a4b4']);
      await premove(person, ahead);
      await han.move(reply);
      await person.sawMessage('.notice.warning', 'Your premove was not played');
      await person.mayMove();
      assert.deepEqual(sentMoves(person), []);
    });
  }
});
