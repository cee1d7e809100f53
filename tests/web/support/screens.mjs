// Every screen of the client, reached as a person would, for the accessibility test and for screenshots.
import { KINGS_ALMOST_FACING } from '../../e2e/support/positions.mjs';
import { beat, create, join, play, sitDown, watch } from '../../e2e/support/seat.mjs';
import { LAN_HOST } from './browser.mjs';
import { admin } from './shared-server.mjs';
import { visitStudyScreens } from './study-screens.mjs';

export const SHORT_MATE = 'b1c3 e9e10 a1a2 f10f9 a2d2 e10f10 d2d10'.split(' ');
/** Cho is behind on points, and mates with its eighth check. */
export const LONG_PROBLEM = '3a5/R7B/4kNB2/2r6/9/2N3r2/9/9/9/3K5 w - - 0 1';
const OPENING = 'i4h4 b10c8 h1g3 h10g8 h3e3 b8e8 a4b4 a7b7 a1a10 c8a7 a10a7 b7a7 e3e7 g8e7 b1c3 i7h7'.split(' ');

/** A few players with records. Gives the one whose browser it will be, a rival, and the others. */
export async function populate(daeguk, names) {
  const players = await Promise.all(names.map((name) => daeguk.player(name)));
  for (const [place, winner] of players.entries()) {
    for (const loser of players.slice(place + 1)) await beat(winner, loser);
  }
  return { me: players[2], rival: players[0], others: players.filter((_, place) => place % 2 === 1) };
}

export const onLan = (daeguk) => `http://${LAN_HOST}:${daeguk.port}`;

/** Walks `person`, who holds `me`'s nickname, through the screens, and calls `onScreen(name)` at each. */
export async function visitScreens({ daeguk, person, me, rival, others }, onScreen) {
  const { page } = person;
  const screen = async (name, selector) => {
    await person.sees(selector);
    await onScreen(name);
  };
  const open = async (target) => {
    await person.sees('main'); // A page that is left while it loads reports its broken requests.
    await page.goto(onLan(daeguk) + target);
  };
  const openMatch = ({ match }) => open(`/match/${match}`);

  await open('/');
  await screen('home', '.nickname a');
  await page.locator('.modes input').nth(1).check();
  await page.locator('.clocks input').nth(5).check();
  await screen('home-friend', '.custom-clock');
  await page.locator('.clocks input').last().check();
  await page.locator('.rule-sets > .more').click();
  await screen('home-days-and-rules', '.days-choice');
  await page.locator('.clocks input').nth(2).check();
  await page.locator('.header > button').last().click();
  await screen('settings', 'dialog');
  await page.keyboard.press('Escape');
  await page.locator('.nickname button').click();
  await page.locator('dialog input').fill(rival.nickname);
  await page.keyboard.press('Enter');
  await screen('nickname', 'dialog .error');
  await page.locator('[data-task=code]').click();
  await page.locator('dialog .primary').click();
  await screen('recovery-code', '.recovery-code');
  await page.locator('.dialog > .button').click();
  await page.locator('[data-task=signOut]').click();
  await screen('sign-out', 'dialog .primary');
  await page.locator('.dialog > .button').last().click();
  await page.locator('[data-task=erase]').click();
  await screen('delete', 'dialog .danger');
  await page.keyboard.press('Escape');
  await page.locator('.start').click();
  await screen('invite', '.qr');

  const clock = { main: 180, increment: 2 };
  await create(rival, 'friend', { public: true, side: 'han', handicap: 'cannon' });
  await create(me, 'friend', { public: true, clock });
  await sitDown(others[0], others[1], { public: true });
  await (await daeguk.player('Deep Janggi')).ok('become-bot');
  await others[0].ok('seek', { game: 'janggi', clock });
  await page.locator('.header nav a').nth(1).click();
  await page.locator('.tiles button').nth(2).click();
  await person.sees('.tiles .tag');
  await screen('lobby', '.search.running');
  await page.locator('.challenges header > button').click();
  await page.locator('dialog select').selectOption('chariot');
  await screen('challenge', '.post');

  await openMatch(await create(rival, 'friend', { side: 'han', setup: 'bnbn' }));
  await screen('offer', '.overlay .nickname');
  await page.locator('.overlay .primary').click();
  await screen('setup', '.picker');

  const seats = await sitDown(me, rival, { clock: { main: 1200, byoyomi: 60, periods: 3 } });
  await play(seats, ...OPENING);
  await openMatch(seats[0]);
  await person.mayMove();
  await person.tap('i1');
  await screen('play', '[data-target]');
  await page.locator('.actions button').nth(2).click();
  await screen('resign', 'dialog');
  await page.keyboard.press('Escape');
  await page.locator('.status-extras button').click();
  await screen('greetings', '.greetings');
  await page.keyboard.press('Escape');
  await watch(others[0], seats[0].match);
  await seats[1].ok('takeback', { turn: OPENING.length });
  await person.sees('.spectator-count');
  await seats[1].ok('greet', { greeting: 'oops' });
  await person.sawMessage('.player.top .bubble', rival.nickname);
  await screen('takeback', '.match-prompt');

  const leaver = await daeguk.player('Gone Fishing');
  const [left] = await sitDown(me, leaver);
  await left.move('i4h4');
  await leaver.close();
  await openMatch(left);
  await screen('absent', '.away');
  await person.tap('a4');
  await person.tap('a5');
  await screen('premove', '[data-premove]');

  // This match stays unplayed. With the usual set-ups, the analysis board would give no help at its start.
  await openMatch(await create(me, 'ai', { level: 'beginner', setup: 'bnbn' }));
  await person.mayMove();
  await page.locator('.actions button').nth(2).click();
  await screen('hint', 'dialog');

  const practice = await create(me, 'self', { position: KINGS_ALMOST_FACING });
  await openMatch(practice);
  await person.move('e4d4');
  await screen('bikjang', '.notice.warning');
  await page.locator('.actions button').nth(3).click();
  await screen('restart', 'dialog');

  const host = await create(me, 'friend');
  const mating = [host, await join(rival, host.match)];
  await Promise.all(mating.map((seat) => seat.reach(0)));
  await play(mating, ...SHORT_MATE.slice(0, -1));
  await openMatch(host);
  await person.move(SHORT_MATE.at(-1));
  await person.sees('.result');
  await mating[1].ok('rematch');
  await screen('result', '.match-prompt');
  await page.locator('.header nav a').first().click();
  await screen('rematch-banner', '.rematch-banner');
  await openMatch(host);
  await screen('replay', '[data-phase=over]');
  await page.locator('.actions button').nth(3).click();
  await screen('save', '.downloads');
  await open('/records');
  await page.locator('.paste textarea').fill('1. 79졸78 2. 12마33\n1. 71졸72 2. 41병61');
  await page.locator('.paste button').click();
  await screen('records', '.fault');

  await open('/study?moves=a4b4+a7b7+i4h4');
  await person.sees('.dot + .dot');
  await page.keyboard.press('End');
  await screen('review', '.comment .tag');
  await page.locator('.tree-pane .buttons button').last().click();
  await screen('play-on', '.play-on');
  await open(`/study?position=${LONG_PROBLEM}`);
  await screen('editor', '.palette');
  await page.locator('.buttons button').first().click();
  await screen('solution', '[data-result]');
  await visitStudyScreens({ daeguk, person, open, screen });

  await page.locator('.header nav a').first().click();
  await screen('unfinished', '.unfinished');
  await page.locator('.unfinished li > button').click();
  await screen('discard', 'dialog');
  await open('/ranking?opponent=human');
  await person.sees('.running-match');
  await screen('ranking', '.standings .mine');
  await open(`/player/${encodeURIComponent(me.nickname)}`);
  await screen('player', '.rating-graph');
  await open(`/player/${encodeURIComponent(rival.nickname)}`);
  await person.sees('.rivalry');
  await page.locator('.player-title button').click();
  await screen('challenge-by-name', '.post');
  await open('/ranking?period=week');
  await page.locator('.rematch-banner button').first().click(); // A rematch offer would cover the invitation.
  await page.locator('.rematch-banner').waitFor({ state: 'detached' });
  const named = await create(rival, 'friend', { to: me.nickname });
  await screen('invitation-banner', '.rematch-banner');
  await openMatch(named);
  await screen('invitation', '.join .button + .button');
  await named.ok('abort');
  await open('/guide');
  await screen('guide', '.lesson');
  await open('/match/missing');
  await screen('missing', '.placeholder h1');
  await person.sees('.connection.online');
  await admin(daeguk, 'reset-token', me.nickname);
  await screen('signed-out', '.signed-out-reason');
}
