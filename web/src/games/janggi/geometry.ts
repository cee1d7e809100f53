// Where things are on the janggi board, in SVG units. `flipped` has Han at the bottom.
import { gridOf } from '../grid/grid';
import { FILES, RANKS } from './notation';

export { CELL, distance, type Spot, translate } from '../grid/grid';

export const MARGIN = 78;
export const grid = gridOf({ files: FILES, ranks: RANKS, margin: MARGIN, reach: 0.62 });
export const { width: WIDTH, height: HEIGHT, viewBox: VIEW_BOX, spotOf, pointIn, pointNear } = grid;
