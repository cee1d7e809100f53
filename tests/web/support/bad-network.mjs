// A person whose browser reaches the server through a proxy that can delay, stall and drop its traffic.
import { play, sitDown } from '../../e2e/support/seat.mjs';
import { startTcpProxy } from '../../e2e/support/tcp-proxy.mjs';
import { useBrowser } from './browser.mjs';
import { useSharedServer } from './shared-server.mjs';

/** Gives the ways to open such a browser, over one server and one Chromium for the calling `describe`. */
export function useBadNetwork(settings) {
  const visit = useBrowser();
  const sharedServer = useSharedServer(settings);

  /** The person also has `proxy`, the `sockets` that the page has opened, and the requests that it has `sent`. */
  async function open(t, path, as, { prepare, ...options } = {}) {
    const proxy = await startTcpProxy(t, (await sharedServer()).url);
    const sockets = [];
    const sent = [];
    const listen = (page) => {
      page.on('websocket', (socket) => {
        sockets.push(socket);
        socket.on('framesent', ({ payload }) => sent.push(JSON.parse(payload)));
      });
      return prepare?.(page);
    };
    const person = await visit(t, new URL(path, proxy.url).href, { as, prepare: listen, ...options });
    await person.sees('.connection.online');
    return Object.assign(person, { proxy, sockets, sent });
  }

  /** Cho's browser at a match between two people, after these moves. */
  async function atBoard(t, moves, { terms, ...options } = {}) {
    const daeguk = await sharedServer();
    const [cho, han] = await sitDown(...(await daeguk.players(2)), terms);
    await play([cho, han], ...moves);
    const person = await open(t, `/match/${cho.match}`, cho.client, options);
    await person.seesEvent(cho.events.at(-1));
    return { daeguk, cho, han, person };
  }

  return { sharedServer, open, atBoard };
}

/** The network goes away, with whatever was on its way. Gives the function that brings it back. */
export function cutOff({ proxy }) {
  proxy.blackhole();
  proxy.drop();
  return () => proxy.restore();
}

export const sentOfType = ({ sent }, wanted) => sent.filter(({ type }) => type === wanted);

export const seesTitle = ({ page }, start) => page.waitForFunction((text) => document.title.startsWith(text), start);
