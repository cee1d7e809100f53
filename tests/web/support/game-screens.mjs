// The screens that differ from game to game, for the games that `visitScreens` does not visit.
import { create, join, play } from '../../e2e/support/seat.mjs';
import { onLan } from './screens.mjs';

/** Black is to move after `opening`. `act` shows the board in use, and `marks` is what that must bring. */
const GAMES = {
  omok: {
    rules: 'renju',
    opening: 'f8 f7 g8 g7 h9 i10 h10 i7',
    act: (person) => (person.touch ? person.tap('e8') : person.page.locator('[data-point=e8]').hover()),
    marks: '.ghost',
    ending: 'e8 j6 d8 c8 h8',
  },
  alkkagi: {
    rules: '5',
    opening: '2:0,26000 0:0,26000',
    act: (person) => person.page.locator('.board.active').press('2'),
    marks: '.aim',
    ending: '1:0,26000 4:0,26000 3:0,26000',
  },
  'reverse-chess': {
    opening: 'e7e5 f2f3 a7a6 g2g4 e8e7 b1c3',
    act: (person) => person.tap('e7'),
    marks: '.target.risky',
    ending: 'e7h4',
  },
};

/** As `visitScreens`. */
export async function visitGameScreens({ daeguk, person, me, rival }, onScreen) {
  // Not the thin clients themselves, since alkkagi has no list of moves for them.
  const [black, white] = await Promise.all([me, rival].map(({ token }) => daeguk.hello({ token })));
  for (const [game, { rules, opening, act, marks, ending }] of Object.entries(GAMES)) {
    const screen = async (name, selector) => {
      await person.sees(selector);
      await onScreen(`${game}-${name}`);
    };
    const host = await create(black, 'friend', { game, rules, side: 'black' });
    const seats = [host, await join(white, host.match)];
    await Promise.all(seats.map((seat) => seat.reach(0)));
    await play(seats, ...opening.split(' '));
    await person.page.goto(`${onLan(daeguk)}/match/${host.match}`);
    await person.mayMove();
    await act(person);
    await screen('play', marks);
    await play(seats, ...ending.split(' '));
    await screen('result', '.result');
    await person.page.locator('.result .buttons button').first().click();
    await screen('replay', '[data-phase=over]');
    for (const [name, path, selector] of [
      ['home', '/', '.new-match'],
      ['lobby', '/lobby', '.tiles'],
      ['guide', '/guide', '.lesson'],
    ]) {
      await person.page.locator(`.header nav a[href="${path}"]`).click();
      await screen(name, selector);
    }
  }

  const position = '3n4/8/8/k7/7K/8/2p5/1B6 b';
  const { match } = await create(black, 'self', { game: 'reverse-chess', side: 'black', position });
  await person.page.goto(`${onLan(daeguk)}/match/${match}`);
  await person.sees('[data-attacker]');
  await onScreen('reverse-chess-capture');
  await person.attempt('c2b1');
  await person.sees('.promotion');
  await onScreen('reverse-chess-promotion');
  await person.page.locator('.header nav a').first().click();
  await person.page.locator('.games a').first().click();
  await person.sees('.field select');
}
