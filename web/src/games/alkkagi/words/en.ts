// Alkkagi in English.
const side = (name: string): string => (name === 'black' ? 'Black' : 'White');
const count = (amount: number, thing: string) => `${amount} ${thing}${amount === 1 ? '' : 's'}`;
const way = (turn: number) => (turn === 0 ? 'straight ahead' : `${Math.abs(turn)}° ${turn < 0 ? 'left' : 'right'}`);

export const en = {
  name: 'Alkkagi',
  tagline: 'Pull back, let go, and knock them off the board.',
  sides: { black: 'Black', white: 'White' },
  rules: {
    5: { name: '5 stones', about: 'Five large stones a side, for a quick game.' },
    7: { name: '7 stones', about: 'Seven stones a side: the usual game.' },
    9: { name: '9 stones', about: 'Nine small stones a side, and more chances to take two at once.' },
  },
  setups: {},
  reasons: { knockout: 'Knockout', 'move-limit': 'Stones counted after 200 shots' },

  board:
    'Alkkagi board. Enter or a number picks up a stone, the arrow keys aim, T finds the next target, and Enter shoots.',
  keysIdle: 'Enter or 1–9: pick up a stone',
  keysAiming: '← → turn · ↑ ↓ power · T target · Enter shoot',
  stone: (number: number) => `#${number}`,
  stoneAt: (owner: string, number: number, x: number, y: number) => `${side(owner)} ${number} at ${x}, ${y}`,
  stonesLeft: (stones: number) => count(stones, 'stone'),
  shotsLeft: (shots: number) => `${count(shots, 'shot')} left`,
  aim: (number: number, turn: number, percent: number) => `stone ${number}, ${way(turn)}, ${percent}% power`,
  shot: (owner: string, aim: string) => `${side(owner)} shoots ${aim}.`,
  fell: (owner: string, stones: number) => `${side(owner)} loses ${count(stones, 'stone')}.`,
  howToShoot: 'Pull back from one of your stones, and let go.',
  endingSoon: 'When the shots run out, the side with more stones wins.',

  guide: {
    title: 'How to play alkkagi',
    goal: 'Flick your stones to knock all of your opponent’s off the board.',
    basics: [
      'Black shoots first. Then you take turns, one stone and one shot at a time.',
      'A stone falls when its centre crosses the edge. Your own can fall too.',
      'A shot at full power slides about three quarters of the board.',
    ],
    start: 'The starting rows, with a black stone taking aim',
    shootingTitle: 'Shooting',
    full: ['A full hit', 'Hit a stone squarely and it takes nearly all the speed, while yours stops where it struck.'],
    cut: [
      'A cut',
      'Hit it off centre and the two part at nearly a right angle. You may take a second stone, or lose your own.',
    ],
    pointer: [
      'Mouse and touch',
      'Pull back from your stone and let go. The line turns from green to red as the power grows. To call it off, bring the pull back to where it began. With no room behind a stone, tap it and pull from any empty spot.',
    ],
    keyboard: [
      'Keyboard',
      'Tab to the board. Enter or a number picks up a stone. ← and → turn the aim (faster with Shift), ↑ and ↓ set the power, and T turns to the next target. Enter shoots, and Esc calls it off.',
    ],
    endTitle: 'How a game ends',
    knockout: ['Knockout', 'A side with no stone left loses. If one shot empties both sides, it is a draw.'],
    limit: ['200 shots', 'After 200 shots the side with more stones wins. Equal numbers are a draw.'],
    clock: ['The clock', 'You lose if your time runs out. No clock runs while stones are moving.'],
    rulesTitle: 'Number of stones',
  },
};

export type AlkkagiWords = typeof en;
