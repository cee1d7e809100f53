// The screens of tournaments and of matches over days, reached as `visitScreens` reaches its own.
import { play, sitDown, watch } from '../../e2e/support/seat.mjs';
import { onLan } from './screens.mjs';

export async function visitClubScreens({ daeguk, person, me, rival, others }, onScreen) {
  const { page } = person;
  const screen = async (name, selector) => {
    await person.sees(selector);
    await onScreen(name);
  };
  const open = async (target) => {
    await person.sees('main');
    await page.goto(onLan(daeguk) + target);
  };
  const show = (view) => page.locator('.views input').nth(view).check();

  await open('/tournaments?game=janggi');
  await page.locator('.new-tournament input[type=text]').fill('제12회 토요 장기 동호회 겨울 정기 대회 Winter Open');
  await screen('new-tournament', '.new-tournament');
  await page.locator('.new-tournament > .primary').click();
  await person.sees('.tournament');
  const tournament = person.matchId;
  const path = `/tournament/${tournament}`;
  const field = [rival, ...others, await daeguk.player('late comer')];
  for (const player of field) await player.ok('join-tournament', { tournament });
  await page.locator('.tournament-state > .button').click();
  await screen('tournament-open', '.joined');
  await page.locator('.tools > .button').first().click();
  await screen('tournament-invite', 'dialog .qr');
  await open(`${path}?view=hall`);
  await screen('hall-open', '.hall .qr');

  // The last to join has the bye, so this must not be the browser's player.
  if (field.length % 2 === 0) await field.pop().ok('leave-tournament', { tournament });
  await me.ok('next-round', { tournament });
  const [round] = (await daeguk.get(`/api/tournaments/${tournament}`)).rounds;
  const isMine = ({ players }) => Object.values(players).includes(me.nickname);
  const seatsAt = ({ match, players }) =>
    Promise.all([players.cho, players.han].map((name) => watch([me, ...field].find(({ nickname }) => nickname === name), match)));
  // The projector stays on the tournament, though its owner's match has begun.
  await person.sees('.hall .round-boards');
  await open(`/match/${round.find(isMine).match}`);
  await page.locator('.picker button').first().click();
  await screen('tournament-match', '[data-phase=playing]');
  for (const board of round) await play(await seatsAt(board), 'i4h4', 'b10c8', 'h1g3');
  await (await seatsAt(round.find(isMine))).find(({ client }) => client !== me).resign();
  await screen('tournament-result', '.result');
  await page.locator('.result .primary').click();
  await show(1);
  await screen('tournament-boards', '.round-boards .board');
  await page.locator('.round-boards li:not(.mine) header button').first().click();
  await screen('enter-result', '.possible-results');
  await page.locator('.possible-results button').nth(1).click();
  await show(2);
  await person.sees('.acts');
  await screen('cross-table', '.cross-table');
  await show(0);
  await screen('tournament-table', '.standings .act');
  await page.locator('.tools > .button').last().click();
  await screen('tournament-files', '.downloads');
  await open(`${path}?view=hall`);
  await screen('hall', '.hall .board');
  for (const [index, board] of round.entries()) await me.ok('enter-result', { tournament, round: 1, board: index + 1, winner: isMine(board) ? 'cho' : 'han' });

  const overDays = [await sitDown(me, rival, { clock: { days: 3 } }), await sitDown(me, others[0], { clock: { days: 1 } })];
  await open('/tournaments');
  await screen('tournaments', '.tournaments .rows');
  await open('/');
  await screen('your-turn', '.your-turn li + li');
  await page.locator('.your-turn a').first().click();
  await person.move('a4b4');
  await screen('over-days', '.status-extras a');
  for (const [seat] of overDays) await seat.ok('abort');
}
