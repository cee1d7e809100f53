// One server for all the tests of a `describe`, which keep apart by using players of their own.
import { execFile } from 'node:child_process';
import { after } from 'node:test';
import { promisify } from 'node:util';

import { serve } from '../../e2e/support/daeguk.mjs';
import { BINARY } from '../../e2e/support/server.mjs';

/** Gives a function that resolves to the server, which starts when it is first asked for. */
export function useSharedServer(settings) {
  let server;
  after(async () => (await server)?.dispose());
  return () => (server ??= serve({ after: () => {} }, settings));
}

/** Gives an operator's order, and resolves to what it prints. */
export async function admin(server, ...order) {
  return (await promisify(execFile)(BINARY, ['admin', ...order], { cwd: server.folder, env: {} })).stdout;
}
