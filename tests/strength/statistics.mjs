// What a match says of two engines. The two games of an opening are not independent, so a sample is a pair's mean score.
const Z_95 = 1.96;
const ERROR_RATE = 0.05;

const eloOf = (score) => -400 * Math.log10(1 / Math.min(Math.max(score, 0), 1) - 1);
const scoreOf = (elo) => 1 / (1 + 10 ** (-elo / 400));
const meanOf = (numbers) => numbers.reduce((sum, each) => sum + each, 0) / numbers.length;

function moments(pairs) {
  const mean = meanOf(pairs);
  return { mean, variance: meanOf(pairs.map((score) => (score - mean) ** 2)) };
}

/** The difference in Elo, with its 95 % interval. */
export function elo(pairs) {
  const { mean, variance } = moments(pairs);
  const margin = Z_95 * Math.sqrt(variance / pairs.length);
  return { elo: eloOf(mean), low: eloOf(mean - margin), high: eloOf(mean + margin) };
}

/** Wald's sequential test between two differences in Elo, by the normal approximation. `accepted` is one, or null. */
export function sprt(pairs, [lower, upper]) {
  // A lost and a won pair are added, or a few that happen to be alike would have no variance and decide it at once.
  const padded = [0, 1, ...pairs];
  const { mean, variance } = moments(padded);
  const [low, high] = [lower, upper].map(scoreOf);
  const ratio = (padded.length * (high - low) * (2 * mean - low - high)) / (2 * variance);
  const bound = Math.log((1 - ERROR_RATE) / ERROR_RATE);
  if (Math.abs(ratio) < bound) return { ratio, bound, accepted: null };
  return { ratio, bound, accepted: ratio > 0 ? upper : lower };
}
