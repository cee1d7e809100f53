// A club's Saturday in real browsers, and matches over days.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';

import { serve } from '../e2e/support/daeguk.mjs';
import { play, sitDown } from '../e2e/support/seat.mjs';
import { eventually } from '../e2e/support/waiting.mjs';
import { cutOff, useBadNetwork } from './support/bad-network.mjs';
import { PHONE, useBrowser } from './support/browser.mjs';

const NAMES = ['kim', 'lee', 'park', 'choi', '<i>jung'];

describe('tournaments', () => {
  const visit = useBrowser();
  const network = useBadNetwork();

  test('five players and an organiser finish a Swiss with a bye, a no-show, a corrected result and a restart', async (t) => {
    const daeguk = await serve(t);
    const organiser = await visit(t, `${daeguk.url}/tournaments?game=janggi`, {
      // The form's shortest wait is a minute, which only the one who does not come should have to sit out.
      prepare: (page) =>
        page.addInitScript(() => {
          const { send } = WebSocket.prototype;
          WebSocket.prototype.send = function (text) {
            send.call(this, text.replace('"no_show":60', '"no_show":20'));
          };
        }),
    });
    await organiser.page.getByLabel('Name', { exact: true }).fill('Saturday <b>Cup</b>');
    await organiser.pick('Wait for a no-show', '1 min');
    await organiser.pick('Rules', 'Federation');
    await organiser.pick('Scoring', '7 · 4 · 2 · 0');
    await organiser.press('Create the tournament');
    await organiser.sees('.tournament h1', 'Saturday <b>Cup</b>');
    const link = organiser.page.url();
    const shown = () => daeguk.get(`/api/tournaments/${organiser.matchId}`);
    const people = {};
    for (const name of NAMES) {
      people[name] = await visit(t, link, { ...PHONE, as: await daeguk.player(name) });
      await people[name].press('Join');
      await people[name].sees('.joined');
    }
    const backToTable = (person) => person.page.getByRole('link', { name: 'Tournament', exact: true }).tap();
    async function begin(round) {
      await organiser.press(`Begin round ${round}`);
      await organiser.sees(`.tournament[data-round="${round}"]`);
      const [first, second, { bye }] = (await shown()).rounds.at(-1);
      await people[bye].sees('.own', 'You have a bye');
      return [first, second].map(({ players }) => [people[players.cho], people[players.han]]);
    }
    async function open([cho, han]) {
      await han.press('Inner elephants');
      await cho.press('Inner elephants');
      await cho.move('a4b4');
      await han.move('a7b7');
    }
    async function resign([cho, han]) {
      await han.press('Resign');
      await han.confirm('Resign');
      await cho.sees('.result', 'Complete win');
      await Promise.all([cho, han].map(backToTable));
    }

    // Round 1: nobody asks for their board, and one match goes on through a restart.
    const [first, second] = await begin(1);
    await Promise.all([first, second].map(open));
    await resign(first);
    await daeguk.restart({ samePort: true });
    await second[0].move('i4h4');
    await resign(second);

    // The organiser had the first board wrong.
    await organiser.pick('View', 'Boards');
    await organiser.press('Correct the result: Round 1, board 1');
    await organiser.page.locator('.possible-results button', { hasText: 'On points' }).last().click();
    await first[0].sees('.acts', 'changed');

    // Round 2: Han at the second board never chooses a set-up.
    const [played, unplayed] = await begin(2);
    await unplayed[0].sees('.notice', 'Han forfeits in');
    await open(played);
    await resign(played);
    await unplayed[0].sees('.result', 'The loser did not come');
    await Promise.all(unplayed.map(backToTable));

    const last = await begin(3);
    await Promise.all(last.map(open));
    await Promise.all(last.map(resign));
    await organiser.sees('.tournament-progress', 'All rounds have been played');
    const { standings, rounds } = await shown();
    assert.equal(standings.reduce((sum, { points }) => sum + points, 0), 8 * 7 + 4 + 2);
    assert.equal(new Set(rounds.map((round) => round.at(-1).bye)).size, 3);
    assert.deepEqual(rounds[1][1].result, { winner: 'cho', kind: 'forfeit', points: { cho: 7, han: 0 } });
    await people.kim.sees('[data-status=over]');
    const rows = await people.kim.page.locator('.standings tbody th bdi').allTextContents();
    assert.deepEqual(rows, standings.map(({ nickname }) => nickname));
  });

  test('a player whose network is away as the round begins is brought to their board when it is back', async (t) => {
    const daeguk = await network.sharedServer();
    const [organiser, kim, lee] = await daeguk.players(3);
    const { tournament } = await organiser.ok('create-tournament', { name: 'Cup', game: 'omok', format: 'swiss' });
    for (const player of [kim, lee]) await player.ok('join-tournament', { tournament });
    const person = await network.open(t, `/tournament/${tournament}`, kim);
    await person.sees('.tournament');
    const restore = cutOff(person);
    await organiser.ok('next-round', { tournament });
    restore();
    await person.sees('.match .notice', 'Black forfeits in');
  });

  test('the front page lists the matches over days that wait, soonest first, and each leads to the next', async (t) => {
    const daeguk = await serve(t);
    const [kim, lee, park] = [await daeguk.player('kim'), await daeguk.player('lee'), await daeguk.player('park')];
    await sitDown(kim, lee, { clock: { days: 7 } });
    await play(await sitDown(kim, lee, { clock: { days: 1 } }), 'a4b4');
    const [, soonest] = await sitDown(kim, park, { clock: { days: 2 } });
    const person = await visit(t, daeguk.url, { ...PHONE, as: kim });
    await person.sees('.your-turn', 'Your move in 2 matches');
    assert.match((await person.page.locator('.your-turn .more').allTextContents()).join(), /^(2 d 0|1 d 23) h,(7 d 0|6 d 23) h$/);
    assert.equal(await person.page.locator('.running-match').count(), 0);
    await person.page.locator('.your-turn a').first().tap();
    await person.move('a4b4');
    await soonest.reach(1);
    await person.page.getByRole('link', { name: 'Next match' }).tap();
    await person.sees('.player.top', 'lee');
    await person.mayMove();

    await person.page.goto(daeguk.url);
    await person.pick('Way to play', 'vs Friend');
    await person.pick('Clock', 'Over days');
    await person.pick('Days a move', '5');
    await person.press('Get a link to share');
    await person.sees('.invite', '5 days a move');
  });

  test('the tournament rules are behind a button, and a traditional match warns of a draw and can be agreed drawn', async (t) => {
    const daeguk = await serve(t);
    const [kim, lee] = await daeguk.players(2);
    const person = await visit(t, daeguk.url, { as: kim });
    await person.sees('.rule-sets');
    assert.equal(await person.page.locator('.rule-sets input').count(), 3);
    await person.press('Tournament rules…');
    await person.pick('Rules', 'Traditional');
    await person.sees('.rule-sets .note', 'draws');

    const seats = await sitDown(kim, lee, { rules: 'traditional' });
    await play(seats, 'e4d4', 'e7d7');
    await person.page.goto(`${daeguk.url}/match/${seats[0].match}`);
    await person.sees('.notice', 'If Cho passes, it is a draw');
    await person.press('Draw');
    await seats[1].next('offered');
    await seats[1].ok('accept', { turn: 2, offer: 'draw' });
    await person.sees('.result', 'By agreement');
    await eventually('the ranking', async () => (await daeguk.get('/api/leaderboard')).entries[0]?.draws === 1);
  });
});
