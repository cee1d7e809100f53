// Engines as the match tool starts them. Each ends with this process.
import { startEngine } from '../referee/uci-engine.mjs';

export const startProcess = (command) => startEngine({ after: (stop) => process.on('exit', stop) }, [], command.split(' '));

/** `options` are as in "Hash value 16". */
export async function startUci(command, options) {
  const engine = startProcess(command);
  engine.send('uci');
  await Promise.race([engine.until(/^uciok/), engine.exit]);
  await engine.ask(...options.map((option) => `setoption name ${option}`));
  return engine;
}
