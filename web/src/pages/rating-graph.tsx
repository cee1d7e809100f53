// A player's rating after each of their latest rated matches.
import { api } from '../state/session';
import { text } from '../text';
import { useLoad } from '../ui/hooks';

export function RatingGraph({ nickname, game }: { nickname: string; game: string }) {
  const { value } = useLoad(() => api.ratings(nickname, game), [nickname, game]);
  const values = value?.ratings.map((point) => point.value) ?? [];
  if (values.length < 2) return null;
  const [lowest, highest] = [Math.min(...values), Math.max(...values)];
  const points = values.map((rating, index) => `${index},${(highest - rating) / (highest - lowest || 1)}`);
  const label = text().player.ratingGraph(values[0] ?? 0, values.at(-1) ?? 0, values.length);
  return (
    <div class="card rating-graph" role="img" aria-label={label} title={label}>
      <p>
        <span>{highest}</span>
        <span>{lowest}</span>
      </p>
      <svg viewBox={`0 0 ${values.length - 1} 1`} preserveAspectRatio="none">
        <polyline points={points.join(' ')} />
      </svg>
    </div>
  );
}
