// Glicko-2 as Glickman's "Example of the Glicko-2 system" gives it, to hold the server's ratings against.
const SCALE = 173.7178;
const TAU = 0.5;

export const NEWCOMER = { value: 1500, deviation: 350, volatility: 0.06 };

/** The player's rating after one period of `{ opponent, score }` results. */
export function rate(player, results) {
  const [mu, phi] = [(player.value - 1500) / SCALE, player.deviation / SCALE];
  let [information, surprise] = [0, 0];
  for (const { opponent, score } of results) {
    const g = 1 / Math.sqrt(1 + (3 * (opponent.deviation / SCALE) ** 2) / Math.PI ** 2);
    const expected = 1 / (1 + Math.exp(-g * (mu - (opponent.value - 1500) / SCALE)));
    information += g * g * expected * (1 - expected);
    surprise += g * (score - expected);
  }

  // The paper finds this root by the Illinois method. Bisection is slower and plainer.
  const a = Math.log(player.volatility ** 2);
  const f = (x) => {
    const spread = phi ** 2 + 1 / information + Math.exp(x);
    return (Math.exp(x) * ((surprise / information) ** 2 - spread)) / (2 * spread ** 2) - (x - a) / TAU ** 2;
  };
  let [low, high] = [a - 3, a + 3];
  while (high - low > 1e-9) {
    const middle = (low + high) / 2;
    [low, high] = f(middle) > 0 ? [middle, high] : [low, middle];
  }

  const volatility = Math.exp(low / 2);
  const variance = 1 / (1 / (phi ** 2 + volatility ** 2) + information);
  return { value: 1500 + SCALE * (mu + variance * surprise), deviation: SCALE * Math.sqrt(variance), volatility };
}
