// A rating with its grade, and what a match did to one.
import type { Rating, RatingChange } from '../client';
import { text } from '../text';
import { classes } from './controls';

import './rating.css';

export function Grade({ rating: { grade } }: { rating: Rating }) {
  return <span class={classes('grade', grade.endsWith('단') && 'dan')}>{text().rating.grade(grade)}</span>;
}

export function RatingFigure({ rating: { value, provisional } }: { rating: Rating }) {
  return (
    <span class="figure" title={provisional ? text().rating.provisional : undefined}>
      {value}
      {provisional && '?'}
    </span>
  );
}

export function RatingBadge({ rating }: { rating: Rating | null | undefined }) {
  if (!rating) return null;
  return (
    <span class="rating">
      <Grade rating={rating} /> <RatingFigure rating={rating} />
    </span>
  );
}

export function RatingDiff({ change }: { change: RatingChange | undefined }) {
  if (!change) return null;
  const by = change.after - change.before;
  return <span class={classes('rating-diff', by < 0 && 'down')}>{by < 0 ? `−${-by}` : `+${by}`}</span>;
}
