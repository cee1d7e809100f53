// Six weeks of play on a real server: what fills the databases of a pinned release.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';

import { MATE_IN_ONE } from '../e2e/support/positions.mjs';
import { create, join, play, Seat, sitDown } from '../e2e/support/seat.mjs';
import { eventually } from '../e2e/support/waiting.mjs';
import { TIMEZONE } from './databases.mjs';
import { GAMES } from './games.mjs';

// Each period of the ranking takes in one more of these days. Today begins on another date in UTC.
const LAST_MONTH = '2026-02-05T20:00+09:00';
const THIS_MONTH = '2026-03-03T20:00+09:00';
const THIS_WEEK = '2026-03-17T20:00+09:00';
const TODAY = '2026-03-18T08:00+09:00';
/** When the answers are recorded. */
export const NOW = '2026-03-18T12:00+09:00';

export const SETTINGS = {
  timezone: TIMEZONE,
  'admin-socket': 'admin',
  'rate-limits': 'off',
  'gone-after': 0.05,
  'wins-per-day': 8,
};

// Those of live matches are too long for any test to run out.
const FISCHER = { main: 7200, increment: 5 };
const BYOYOMI = { main: 3600, byoyomi: 30, periods: 3 };
const BYOYOMI_ALONE = { byoyomi: 3600, periods: 2 };

export class Scenario {
  /** `{ match, aiToMove }` for every match. */
  matches = [];
  /** `{ account, secret }` for every token and recovery code that was given out, where `account` is its kind. */
  secrets = [];
  /** Every nickname that was ever held. */
  nicknames = [];

  #server;
  #clock;
  #db;
  #kim;
  #lee;

  /** `server` is not yet started, has `SETTINGS`, and reads `clock`. */
  constructor(server, clock, db) {
    [this.#server, this.#clock, this.#db] = [server, clock, db];
  }

  /** Leaves the server stopped. */
  async run() {
    await this.#on(LAST_MONTH, async () => {
      this.#kim = await this.#signUp('plain', 'Kim');
      this.#lee = await this.#signUp('korean', '달빛 기사');
      await this.#signUp('lapsed', 'Lapsed');
      await this.#leaveToLapse();
      await this.#winEveryGame(this.#kim, this.#lee);
    });
    await this.#on(THIS_MONTH, () => this.#winEveryGame(this.#lee, this.#kim));
    await this.#on(THIS_WEEK, async () => {
      await this.#reachDailyLimit();
      for (const game of Object.keys(GAMES)) await this.#endByRules(game);
    });
    await this.#on(TODAY, async () => {
      for (const game of Object.keys(GAMES)) await this.#endByPlayers(game);
      await this.#endUncounted();
      await this.#pairAndRematch();
      await this.#changeAccounts();
      await this.#moderate();
      for (const game of Object.keys(GAMES)) await this.#leaveLive(game);
      await this.#leaveJanggiLive();
      await this.#leaveAiToMove();
    });
  }

  async #on(day, act) {
    this.#clock.runFrom(day);
    await this.#server.start({ db: this.#db });
    if (this.#kim) [this.#kim, this.#lee] = [await this.#server.again(this.#kim), await this.#server.again(this.#lee)];
    await act();
    assert.equal((await this.#server.stop()).status, 0);
  }

  #admin(...words) {
    const { binary, folder } = this.#server;
    return execFileSync(binary, ['admin', '--socket', 'admin', ...words], { cwd: folder, env: {}, encoding: 'utf8' });
  }

  async #signUp(account, nickname) {
    const player = await this.#server.player(nickname);
    this.secrets.push({ account, secret: { token: player.token } });
    this.nicknames.push(nickname);
    return player;
  }

  async #recoveryCode(account, player) {
    const secret = { recovery_code: (await player.ok('recovery-code')).code };
    this.secrets.push({ account, secret });
    return secret;
  }

  async #create(game, opponent, terms, player = this.#kim) {
    const { side, level } = GAMES[game];
    const seat = await create(player, opponent, { game, side, ...(opponent === 'ai' && { level }), ...terms });
    this.matches.push({ match: seat.match });
    return seat;
  }

  async #start(game, terms, players = [this.#kim, this.#lee]) {
    const seats = await sitDown(...players, { game, side: GAMES[game].side, ...terms });
    this.matches.push({ match: seats[0].match });
    return seats;
  }

  /** A match in which both sides have moved. */
  async #open(game, terms, players) {
    const seats = await this.#start(game, terms, players);
    const [first, second] = GAMES[game].opening;
    await play(seats, ...(terms?.handicap ? [second, first] : [first, second])); // Who gives a handicap moves first.
    return seats;
  }

  async #openAgainstAi(game, terms) {
    const seat = await this.#create(game, 'ai', terms);
    await seat.move(GAMES[game].opening[0]);
    await seat.reach(2);
    return seat;
  }

  async #win(game, winner, loser, terms) {
    const [, losing] = await this.#open(game, terms, [winner, loser]);
    return losing.resign();
  }

  async #winEveryGame(winner, loser) {
    for (const game of Object.keys(GAMES)) await this.#win(game, winner, loser);
  }

  async #leaveToLapse() {
    await this.#create('janggi', 'friend');
    await this.#open('omok', { clock: null });
  }

  async #reachDailyLimit() {
    const [winner, loser] = [await this.#signUp('rated', 'Park'), await this.#signUp('rated', 'Choi')];
    for (let wins = 0; wins <= SETTINGS['wins-per-day']; wins++)
      await this.#win('janggi', winner, loser, { clock: null });
  }

  async #endByRules(game) {
    for (const { reason, moves, ...terms } of GAMES[game].endings) {
      const seats = await this.#start(game, { clock: null, ...terms });
      await play(seats, ...moves);
      assert.equal((await seats[0].next('ended')).reason, reason);
    }
  }

  async #endByPlayers(game) {
    await (await this.#start(game))[0].resign();
    await (await this.#openAgainstAi(game)).resign();

    const [flagged] = await this.#open(game, { clock: { main: 1, byoyomi: 1, periods: 2 } });
    assert.equal((await flagged.next('ended')).reason, 'timeout');

    const leaver = await this.#signUp('rated', `Left ${game}`.slice(0, 16));
    const [claimant] = await this.#open(game, {}, [this.#lee, leaver]);
    await leaver.close();
    await eventually('the claim', async () => (await claimant.request('claim')).type === 'ok');

    if (game === 'janggi') return; // It has no draws.
    const [offering, accepting] = await this.#open(game, { clock: FISCHER });
    await offering.ok('draw', { turn: 2 });
    await accepting.ok('accept', { turn: 2, offer: 'draw' });
  }

  async #endUncounted() {
    await this.#win('janggi', this.#kim, this.#lee, { handicap: 'chariot' });

    const alone = await this.#create('janggi', 'self');
    await alone.move(...GAMES.janggi.opening);
    await alone.resign();

    await this.#beatOmokAi();
    await this.#beatOmokAi({ takeback: true });
  }

  /** The weakest AI loses to hard's moves, though not every time. */
  async #beatOmokAi({ takeback } = {}) {
    const seat = await this.#openAgainstAi('omok');
    if (takeback) await seat.ok('takeback', { turn: 2 }).then(() => seat.next('rewound'));
    while (seat.state.phase === 'playing') {
      const { body } = await this.#server.search({ game: 'omok', level: 'hard', position: seat.state.position });
      await seat.move(body.move);
      await seat.client.until('the reply', () => seat.state.to_move !== 'white');
    }
    if ((await seat.next('ended')).winner !== seat.side) await this.#beatOmokAi({ takeback });
  }

  async #pairAndRematch() {
    const players = [this.#kim, this.#lee];
    for (const player of players) await player.ok('seek', { game: 'omok' });
    const seats = await Promise.all(players.map(async (player) => new Seat(player, await player.notice('paired'))));
    await Promise.all(seats.map((seat) => seat.reach(0)));
    await play(seats, ...GAMES.omok.opening);
    await seats[0].resign();
    await seats[0].ok('rematch');
    const rematch = await seats[1].ok('rematch');
    this.matches.push({ match: seats[0].match }, { match: rematch.match });
  }

  async #changeAccounts() {
    await this.#signUp('unused', 'Unused');

    const renamed = await this.#signUp('renamed', 'Old Name');
    await this.#win('omok', renamed, this.#kim);
    await renamed.ok('rename', { nickname: 'Ｎｅｗ 이름' });
    this.nicknames.push('new 이름');

    const deleted = await this.#signUp('deleted', 'Deleted');
    await this.#win('janggi', deleted, this.#lee);
    await this.#recoveryCode('deleted', deleted);
    await deleted.ok('delete-nickname');

    const traveller = await this.#signUp('several-tokens', 'Two Devices');
    await this.#recoveryCode('replaced-recovery-code', traveller);
    const { token } = await this.#server.hello(await this.#recoveryCode('recovery-code', traveller));
    this.secrets.push({ account: 'several-tokens', secret: { token } });
  }

  async #moderate() {
    this.#admin('void', (await this.#win('janggi', this.#lee, this.#kim)).match);
    this.#admin('void', (await this.#open('reverse-chess'))[0].match);

    for (const account of ['banned', 'unbanned']) {
      const player = await this.#signUp(account, account);
      await this.#win('janggi', player, this.#kim);
      await this.#open('omok', {}, [player, this.#kim]); // The ban resigns it.
      this.#admin('ban', account);
    }
    this.#admin('unban', 'unbanned');

    await this.#recoveryCode('before-reset', await this.#signUp('before-reset', 'Reset'));
    const output = this.#admin('reset-token', 'Reset');
    this.secrets.push(
      { account: 'after-reset', secret: { token: /^token: (.+)$/m.exec(output)[1] } },
      { account: 'after-reset', secret: { recovery_code: /^recovery code: (.+)$/m.exec(output)[1] } },
    );
  }

  async #leaveLive(game) {
    await this.#create(game, 'friend', { public: true, clock: BYOYOMI });

    const [offering] = await this.#open(game, { clock: FISCHER });
    await offering.ok(game === 'janggi' ? 'takeback' : 'draw', { turn: 2 });

    const helped = await this.#openAgainstAi(game);
    await helped.ok('hint');
    await helped.ok('takeback', { turn: 2 });

    await (await this.#create(game, 'self', {}, this.#lee)).move(GAMES[game].opening[0]);
  }

  async #leaveJanggiLive() {
    const [asking, answering] = await this.#open('janggi', { clock: BYOYOMI_ALONE, public: true });
    await answering.ok('takeback', { turn: 2 });
    await asking.ok('decline', { offer: 'takeback' });
    await asking.ok('takeback', { turn: 2 });
    await answering.ok('accept', { turn: 2, offer: 'takeback' });

    await this.#open('janggi', { clock: null, handicap: 'cannon' });
    await this.#start('janggi', { clock: null, position: MATE_IN_ONE });

    for (const hanHasChosen of [false, true]) {
      const { match } = await this.#create('janggi', 'friend', { setup: 'choose', clock: BYOYOMI });
      const han = await join(this.#lee, match, { setup: 'choose' });
      if (hanHasChosen) await han.ok('setup', { setup: 'nbnb' });
    }
  }

  /** The AI waits for the stones to rest, and the server stops meanwhile. */
  async #leaveAiToMove() {
    await (await this.#create('alkkagi', 'ai')).move('0:0,26000');
    this.matches.at(-1).aiToMove = true;
  }
}
