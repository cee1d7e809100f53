// Real Chromium, and a person at it. Any script error, CSP violation or request to another host fails the test.
import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import path from 'node:path';
import { after } from 'node:test';

import { chromium } from 'playwright-core';

/** Only a guard against a hang. A review runs at a low priority, and beside busy browsers it can take a minute. */
const TIMEOUT_MS = Number(process.env.BROWSER_TIMEOUT_MS ?? 180_000);

/** Chromium resolves this name to loopback, but like a club's LAN address it is not a secure context. */
export const LAN_HOST = 'club.test';
export const PHONE = { viewport: { width: 360, height: 720 }, hasTouch: true, isMobile: true };
/** What phones leave under the browser's bars, and one on its side. */
export const SMALL_SCREENS = ['320x520', '360x560', '390x720', '640x320'].map((size) => {
  const [width, height] = size.split('x').map(Number);
  return { width, height };
});
export const DESKTOP = { viewport: { width: 1280, height: 800 } };

/** The headless shell takes half the time. Only the `whole` browser knows of installing a site. */
export function launch({ whole = false } = {}) {
  const executablePath = [...(whole ? [] : ['chromium-headless-shell']), 'chromium', 'chromium-browser', 'google-chrome']
    .flatMap((name) => process.env.PATH.split(path.delimiter).map((folder) => path.join(folder, name)))
    .find(existsSync);
  assert.ok(executablePath, 'there is no chromium on the PATH');
  return chromium.launch({ executablePath, args: [`--host-resolver-rules=MAP ${LAN_HOST} 127.0.0.1`] });
}

/** Runs in the page. Objections, toasts and greetings go after a few seconds, which a slow test could miss. */
function recordMessages() {
  const selectors = ['.notice.warning', '.toast', '.player.top .bubble', '.player.bottom .bubble'];
  window.messages = Object.fromEntries(selectors.map((selector) => [selector, new Set()]));
  new MutationObserver(() => {
    for (const selector of selectors) {
      for (const { textContent } of document.querySelectorAll(selector)) window.messages[selector].add(textContent);
    }
  }).observe(document, { subtree: true, childList: true, characterData: true });
}

/** Runs in the page. Sets for how long a control that has just appeared ignores taps. */
function setTapGuard(seconds) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`:root { --ignore-taps: ${seconds}s !important }`);
  document.adoptedStyleSheets = [sheet];
}

const ends = (move) => move.match(/[a-i]\d+/g);

export class Person {
  constructor(page, touch = false) {
    this.page = page;
    this.touch = touch;
  }

  get matchId() {
    return new URL(this.page.url()).pathname.split('/').at(-1);
  }

  button(name) {
    return this.page.getByRole('button', { name, exact: true });
  }

  press(name) {
    return this.touch ? this.button(name).tap() : this.button(name).click();
  }

  /** Answers the open dialog. */
  confirm(name) {
    return this.page.getByRole('dialog').getByRole('button', { name, exact: true }).click();
  }

  /** From a row of radio buttons, or from a list. */
  async pick(group, name) {
    const list = this.page.getByRole('combobox', { name: group });
    const radio = this.page.getByRole('group', { name: group }).getByRole('radio', { name });
    await list.or(radio).waitFor();
    return (await list.count()) > 0 ? list.selectOption({ label: name }) : radio.check();
  }

  /** Waits until an element that matches is on the page, holding this text if one is given. */
  sees(selector, text) {
    return this.page.locator(selector, { hasText: text }).first().waitFor({ state: 'attached' });
  }

  seesNo(selector) {
    return this.page.locator(selector).first().waitFor({ state: 'detached' });
  }

  /** Waits until one of `recordMessages`'s selectors has held this text, even if it has gone since. */
  sawMessage(selector, text) {
    const shown = ([where, part]) => [...window.messages[where]].some((message) => message.includes(part));
    return this.page.waitForFunction(shown, [selector, text]);
  }

  /** Waits until the page has the event. A player's own move shows sooner, and until then they can do nothing else. */
  seesEvent({ seq }) {
    return this.sees(`.match[data-seq="${seq}"]`);
  }

  /** Waits for a piece, such as "Pa4": its FEN letter and its point. */
  seesPiece(piece) {
    return this.sees(`[data-piece=${piece}]`);
  }

  seesMoves(count) {
    return this.page.waitForFunction((wanted) => document.querySelectorAll('.list li').length === wanted, count);
  }

  /** Waits until it is this person's move, with nothing over the board. */
  async mayMove() {
    await this.sees('.board.active');
  }

  /** Where a point is on the screen, moved by so many cells. */
  async spot(point, right = 0, down = 0) {
    const { x, y, width, height } = await this.page.locator(`[data-point=${point}]`).boundingBox();
    return [x + width * (0.5 + right), y + height * (0.5 + down)];
  }

  async tap(...place) {
    const spot = await this.spot(...place);
    await (this.touch ? this.page.touchscreen.tap(...spot) : this.page.mouse.click(...spot));
  }

  /** Taps the piece and then its target, legal or not. */
  async attempt(move) {
    await this.mayMove();
    for (const point of ends(move)) await this.tap(point);
  }

  async move(...moves) {
    for (const move of moves) {
      await this.attempt(move);
      await this.sees(`.last-move[data-move=${move}]`);
    }
  }

  async drag(move) {
    await this.mayMove();
    const [from, to] = await Promise.all(ends(move).map((point) => this.spot(point)));
    if (this.touch) {
      const session = await this.page.context().newCDPSession(this.page);
      const finger = (type, ...spots) =>
        session.send('Input.dispatchTouchEvent', { type, touchPoints: spots.map(([x, y]) => ({ x, y })) });
      await finger('touchStart', from);
      await finger('touchMove', [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2]);
      await finger('touchMove', to);
      await finger('touchEnd');
    } else {
      await this.page.mouse.move(...from);
      await this.page.mouse.down();
      await this.page.mouse.move(...to, { steps: 3 });
      await this.page.mouse.up();
    }
  }

  /** The points that are marked as legal, in order. */
  async dots() {
    return (
      await this.page.locator('.board [data-target]').evaluateAll((all) => all.map((dot) => dot.dataset.target))
    ).sort();
  }

  /** What appears from now on ignores taps for so many seconds. */
  async guardTaps(seconds) {
    await this.page.evaluate(setTapGuard, seconds);
    await this.page.evaluate(() => {
      for (const each of document.getAnimations()) if (each.animationName === 'ignore-taps') each.finish();
    });
  }

  async newTab(url) {
    const page = await this.page.context().newPage();
    await page.goto(url);
    return new Person(page, this.touch);
  }
}

/**
 * A browser profile of its own. `as` is a client whose nickname it holds. A test taps faster than a person, so the
 * page ignores no taps unless `guardsTaps` is set. The rest goes to Playwright.
 */
export async function openProfile(browser, url, { as, prepare, guardsTaps, ...options } = {}) {
  const { origin } = new URL(url);
  const account = as && { nickname: as.nickname, known: [{ nickname: as.nickname, token: as.token }] };
  const localStorage = account ? [{ name: 'daeguk.account', value: JSON.stringify(account) }] : [];
  const context = await browser.newContext({
    ...DESKTOP,
    locale: 'en-GB',
    reducedMotion: 'reduce',
    serviceWorkers: 'block',
    storageState: { cookies: [], origins: account ? [{ origin, localStorage }] : [] },
    ...options,
  });
  context.setDefaultTimeout(TIMEOUT_MS);
  const faults = [];
  context.on('weberror', (error) => faults.push(error.error().stack));
  context.on('console', (message) => /Content.Security.Policy/i.test(message.text()) && faults.push(message.text()));
  context.on('request', (request) => new URL(request.url()).origin !== origin && faults.push(request.url()));
  await context.addInitScript(recordMessages);
  if (!guardsTaps) await context.addInitScript(setTapGuard, 0);
  const page = await context.newPage();
  await prepare?.(page);
  await page.goto(url);
  await page.locator('main').waitFor(); // A page that is left while it loads reports its broken requests.
  return Object.assign(new Person(page, options.hasTouch), { faults });
}

/** Gives `visit(t, url, options)`, over one Chromium for the calling `describe`. */
export function useBrowser(kind) {
  let browser;
  after(async () => (await browser)?.close());
  return async (t, url, options) => {
    const person = await openProfile(await (browser ??= launch(kind)), url, options);
    t.after(async () => {
      await person.page.context().close();
      assert.deepEqual(person.faults, []);
    });
    return person;
  };
}
