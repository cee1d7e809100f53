// Plays one match against the AI, knowing no rule of the game: the server lists the legal moves.
//
//   npm ci && node examples/thin-client.mjs [ws://127.0.0.1:8080/ws] [LEVEL]
import { randomInt } from 'node:crypto';
import WebSocket from 'ws';

const [url = 'ws://127.0.0.1:8080/ws', level = 'easy'] = process.argv.slice(2);
const socket = new WebSocket(url);
let lastId = 0;
let mySide;

const send = (type, fields) => socket.send(JSON.stringify({ type, id: ++lastId, ...fields }));

function fail(cause) {
  console.error(cause);
  process.exit(1);
}

socket.on('open', () => {
  // A lasting client would keep the token in the reply, and send that next time.
  send('hello', { protocol: 1, nickname: `guest-${randomInt(1e9)}`, thin: true });
  send('create', { game: 'janggi', opponent: 'ai', level });
});

socket.on('message', (data) => {
  const message = JSON.parse(data);
  const { type, match, state } = message;

  if (type === 'error') fail(`${message.code}: ${message.message}`);
  if (type === 'ok' && match) mySide = message.side;
  if (type === 'started') console.log(`match ${match}: playing ${mySide} against ${level}`);
  if (type === 'moved') console.log(`${state.turn}. ${message.side} ${message.move}`);
  if (type === 'ended') {
    console.log(`${message.winner ?? 'nobody'} wins (${message.reason})`);
    socket.close(1000);
  }
  if (state?.phase === 'playing' && state.to_move === mySide) {
    send('move', { match, turn: state.turn, move: state.legal[randomInt(state.legal.length)] });
  }
});

socket.on('error', (error) => fail(`${url}: ${error.message}`));
socket.on('close', (code) => code === 1000 || fail(`the connection was lost (${code})`));
