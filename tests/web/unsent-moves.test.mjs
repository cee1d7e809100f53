// A move on a bad network: a socket that has silently died, a slow link, and no network at all.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';

import { cutOff, sentOfType, useBadNetwork } from './support/bad-network.mjs';
import { PHONE } from './support/browser.mjs';
import { installFakeTimers, pauseTimers } from './support/fake-timers.mjs';

const OPENING = ['a4b4', 'a7b7'];

describe('a move on a bad network', () => {
  const { atBoard } = useBadNetwork();

  /** The page's time stands still from here on, and its latest round trip took none. */
  async function withTimePaused(t) {
    const table = await atBoard(t, [], { ...PHONE, prepare: installFakeTimers });
    const { han, person } = table;
    await pauseTimers(person.page);
    await person.move('a4b4');
    await han.reach(1);
    await han.move('a7b7');
    await person.seesEvent(han.events.at(-1));
    return table;
  }

  test('on a dead socket it brings a warning after a second, and is sent on a new one within three', async (t) => {
    const { han, person } = await withTimePaused(t);
    person.proxy.stall();
    await person.move('a1a10');
    await person.page.clock.runFor(1200);
    await person.sees('.notice.warning', 'not confirmed yet');
    await person.sees('.headline', 'Sending move');
    await Promise.all([person.sees('.stage.unconfirmed'), person.sees('.player.bottom.to-move')]);

    await person.page.clock.runFor(1800);
    await han.reach(3);
    await person.sees('.headline', 'Han to move');
    await person.seesNo('.stage.unconfirmed');
    assert.equal(person.sockets.length, 2);
  });

  test('a socket that dies during the opponent’s turn is replaced within seven seconds', async (t) => {
    const { han, person } = await withTimePaused(t);
    await person.move('a1a10');
    await han.reach(3);
    await person.sees('.player.top .clock.running');
    person.proxy.stall();
    await han.move('i7h7');
    await person.page.clock.runFor(7000);
    await person.seesMoves(4);
  });

  test('a link that has only become slow is soon left alone', async (t) => {
    const { han, person } = await atBoard(t, OPENING);
    const exchange = async (mine, theirs) => {
      const { turn } = han.state;
      await person.move(mine);
      await han.reach(turn + 1);
      await han.move(theirs);
      await person.seesEvent(han.events.at(-1));
    };
    person.proxy.delay(1400); // A round trip is then longer than a fast link's socket is given.
    await exchange('a1a10', 'i7h7');
    const opened = person.sockets.length;
    await exchange('i4h4', 'e7d7');
    assert.equal(person.sockets.length, opened);
  });

  async function movedOffline(t) {
    const table = await atBoard(t, OPENING);
    const { person } = table;
    const reconnect = cutOff(person);
    await person.move('a1a10');
    await person.sees('.notice', 'will be sent when the connection is back');
    const address = person.page.url();
    const comeBack = async (path = address) => {
      await person.page.goto('about:blank');
      person.sent.length = 0;
      reconnect();
      await person.page.goto(new URL(path, address).href);
    };
    return { ...table, reconnect, comeBack };
  }

  for (const [where, path] of [['the board'], ['another page', '/guide']]) {
    test(`made offline, it is sent after a reload of ${where}`, async (t) => {
      const { han, comeBack } = await movedOffline(t);
      await comeBack(path);
      await han.reach(3);
      assert.equal(han.events.at(-1).move, 'a1a10');
    });
  }

  test('made offline, it is sent though the player has left the board', async (t) => {
    const { han, person, reconnect } = await movedOffline(t);
    await person.page.getByRole('link', { name: 'Rules' }).click();
    await person.sees('.running-match', 'Sending move');
    reconnect();
    await han.reach(3);
  });

  test('made offline, it is dropped if the match has reached another turn', async (t) => {
    const { cho, han, person, comeBack } = await movedOffline(t);
    await cho.move('i4h4');
    await han.reach(3);
    await han.move('i7h7');
    await comeBack();
    await person.move('e4d4');
    await han.reach(5);
    assert.deepEqual(new Set(sentOfType(person, 'move').map(({ move }) => move)), new Set(['e4d4']));
  });
});
