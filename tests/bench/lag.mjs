// What lag, stalled pongs and a pause of PostgreSQL cost a player, on the real binary.
//
//     node tests/bench/lag.mjs
import { setTimeout as sleep } from 'node:timers/promises';

import { serve } from '../e2e/support/daeguk.mjs';
import { laggingPlayer, pongStaller } from '../e2e/support/lagging.mjs';
import { Postgres } from '../e2e/support/postgres.mjs';
import { play, sitDown } from '../e2e/support/seat.mjs';
import { reportTarget } from './measures.mjs';

const EACH_WAY_MS = 250;
const CHO_MOVES = 'a4b4 a1a2 a2a3 a3a4 a4a5 i1i2 i2i3 i4h4 i3i4 i4i5'.split(' ');
const HAN_MOVES = 'a7b7 a10a9 a9a8 a8a7 a7a6 i10i9 i9i8 i7h7 i8i7 i7i6'.split(' ');

/** What Han is charged for each move, thinking so long over it. */
async function charges(players, thinkMs) {
  const [cho, han] = await sitDown(...players, { clock: { main: 600 } });
  const charged = [];
  for (const [index, move] of CHO_MOVES.entries()) {
    await cho.reach(2 * index);
    await cho.move(move);
    const before = (await han.reach(2 * index + 1)).clocks.han.main_ms;
    await sleep(thinkMs);
    charged.push(before - (await han.move(HAN_MOVES[index])).clocks.han.main_ms);
  }
  return charged;
}

/** The fate of a move that Han makes so long after seeing a 3 s period begin. `around` runs the sending of it. */
async function fate(players, thinkMs, around = (send) => send()) {
  const [cho, han] = await sitDown(...players, { clock: { byoyomi: 3, periods: 1 } });
  await play([cho, han], CHO_MOVES[0], HAN_MOVES[0]);
  await cho.move(CHO_MOVES[1]);
  await han.reach(3);
  await sleep(thinkMs);
  const reply = await around(() => han.request('move', { turn: 3, move: HAN_MOVES[1] }));
  return reply.type === 'ok' ? 'stands' : `loses (${(await cho.next('ended')).reason})`;
}

async function onOneServer(scope) {
  const server = await serve(scope);
  const players = [await server.player(), await laggingPlayer(scope, server, EACH_WAY_MS)];
  const instant = await charges(players, 0);
  reportTarget(`250 ms each way, instant replies cost ${instant.join(', ')} ms`, Math.max(...instant) < 150);
  const [inTime, late] = [await fate(players, 2750), await fate(players, 4200)];
  reportTarget(`250 ms each way, a move made 2.75 s into a 3 s period ${inTime}`, inTime === 'stands');
  reportTarget(`250 ms each way, a move made 4.2 s into a 3 s period ${late}`, late === 'loses (timeout)');

  const gains = (await charges([players[0], await pongStaller(server, 3000)], 1200)).map((ms) => 1200 - ms);
  const total = gains.reduce((sum, gain) => sum + gain);
  const bound = 3000 + (gains.length - 1) * 666;
  reportTarget(
    `pongs stalled for 3 s gain ${gains.join(', ')} ms: ${total} in all, against a bound of ${bound}`,
    Math.max(...gains) <= 1000 && total <= bound,
  );
}

async function inACluster(scope, postgres) {
  const [one, two] = await postgres.cluster(scope, 2);
  const outcome = await fate([await one.player(), await two.player('lee')], 2000, async (send) => {
    const [reply] = await postgres.whilePaused(async () => [send(), await sleep(2000)]);
    return reply;
  });
  reportTarget(`PostgreSQL paused for 2 s, a move made on the other server with 1 s left ${outcome}`, outcome === 'stands');
}

const disposals = [];
const scope = { after: (dispose) => disposals.push(dispose) };
const postgres = new Postgres();
try {
  await onOneServer(scope);
  await inACluster(scope, await postgres.start());
} finally {
  for (const dispose of disposals.reverse()) await dispose();
  await postgres.dispose();
}
