// A tiny site with its own users, which seats two of them, frames their board, and is told the result.
// docs/operators/hosting.md says how to run it.
import { createHmac, randomUUID } from 'node:crypto';
import http from 'node:http';

import { Webhook } from 'standardwebhooks';

const { PORT = 3000, DAEGUK_URL = 'http://127.0.0.1:8080' } = process.env;
const { DAEGUK_HOST_SECRET, DAEGUK_API_KEY, DAEGUK_WEBHOOK_SECRET } = process.env;

// A real site knows its user from its own login. Here anyone may be either.
const USERS = new Map([['1', '달빛'], ['2', '솔']]);
const results = new Map();
let round = randomUUID();

const escaped = (text) => text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);

function jwtFor(sub) {
  const claims = { sub, name: USERS.get(sub), exp: Math.floor(Date.now() / 1000) + 300 };
  const signed = [{ alg: 'HS256', typ: 'JWT' }, claims].map((part) => Buffer.from(JSON.stringify(part)).toString('base64url')).join('.');
  return `${signed}.${createHmac('sha256', DAEGUK_HOST_SECRET).update(signed).digest('base64url')}`;
}

/** Both users' visits ask for it, and the same reference gives them the same match. */
async function matchOfThisRound() {
  const [cho, han] = [...USERS].map(([sub, name]) => ({ sub, name }));
  const response = await fetch(`${DAEGUK_URL}/api/host/matches`, {
    method: 'POST',
    headers: { Authorization: `Bearer ${DAEGUK_API_KEY}` },
    body: JSON.stringify({ reference: round, game: 'janggi', players: { cho, han } }),
  });
  const { match, message } = await response.json();
  if (!response.ok) throw new Error(message);
  return match;
}

const playPage = async (sub) => `
  <iframe title="Board" src="/janggi/embed/match/${await matchOfThisRound()}#jwt=${jwtFor(sub)}"
          style="width: 100%; height: 90vh; border: 0"></iframe>
  <p id="result"></p>
  <script>
    addEventListener('message', ({ origin, data }) => {
      if (origin === location.origin && data.type === 'daeguk:result')
        document.querySelector('#result').textContent = data.result.winner === data.side ? 'You won' : 'Game over';
    });
  </script>`;

const homePage = () =>
  [...USERS].map(([sub, name]) => `<p><a href="/play?user=${sub}">Play as ${escaped(name)}</a></p>`).join('') +
  [...results.values()].map((line) => `<p class="result">${escaped(line)}</p>`).join('') +
  '<iframe title="Ranking" src="/janggi/embed/ranking" style="width: 100%; height: 60vh; border: 0"></iframe>';

/** Only this is to be trusted with a result, never a message from a browser. It may come twice. */
async function takeWebhook(request) {
  const { data } = new Webhook(DAEGUK_WEBHOOK_SECRET).verify(Buffer.concat(await request.toArray()), request.headers);
  const { winner, reason } = data.result;
  results.set(data.match, winner ? `${USERS.get(data.subs[winner]) ?? data.players[winner]} won (${reason})` : reason);
  if (data.reference === round) round = randomUUID();
  return '';
}

function answer(request) {
  const { pathname, searchParams } = new URL(request.url, 'http://site');
  if (pathname === '/webhook') return takeWebhook(request);
  return pathname === '/play' && USERS.has(searchParams.get('user')) ? playPage(searchParams.get('user')) : homePage();
}

http
  .createServer(async (request, response) => {
    try {
      const body = await answer(request);
      response.writeHead(200, { 'Content-Type': 'text/html; charset=utf-8' });
      response.end(`<!doctype html><meta name="viewport" content="width=device-width"><title>Club</title>${body}`);
    } catch (error) {
      response.writeHead(400, { 'Content-Type': 'text/plain' }).end(error.message);
    }
  })
  .listen(PORT, '127.0.0.1', () => console.log('listening'));
