// A tree of variations. It never changes: an edit gives a new root, which shares all that it can with the old.
import type { Ply } from '../../rules/line';

export interface Node {
  ply: Ply;
  /** Empty in a game that names none. */
  opening: string;
  comment: string;
  /** As PGN has them: a colour's letter, then one point for a circle or two for an arrow. */
  shapes: readonly string[];
  /** The main continuation first. */
  children: readonly Node[];
}

/** The moves from the root. */
export type Path = readonly string[];

export const moveOf = (node: Node) => node.ply.last?.move ?? '';
export const childOf = (node: Node, move: string | undefined) => node.children.find((child) => moveOf(child) === move);

/** The root, then one for each move, for as far as the tree has them. */
export function nodesAlong(root: Node, path: Path): Node[] {
  const nodes = [root];
  for (let node = childOf(root, path[0]); node; node = childOf(node, path[nodes.length - 1])) nodes.push(node);
  return nodes;
}

export function mainLine(from: Node): string[] {
  const moves = [];
  for (let node = from.children[0]; node; node = node.children[0]) moves.push(moveOf(node));
  return moves;
}

/** How many moves two paths begin with alike. */
export function sharedLength(a: Path, b: Path): number {
  const differing = a.findIndex((move, index) => move !== b[index]);
  return differing < 0 ? a.length : differing;
}

export function changed(root: Node, path: Path, change: (node: Node) => Node): Node {
  const [move, ...rest] = path;
  if (move === undefined) return change(root);
  return { ...root, children: root.children.map((child) => (moveOf(child) === move ? changed(child, rest, change) : child)) };
}

export const without = (root: Node, path: Path) =>
  changed(root, path.slice(0, -1), (parent) => ({
    ...parent,
    children: parent.children.filter((child) => moveOf(child) !== path.at(-1)),
  }));

/** The path becomes the main line. */
export function promoted(root: Node, [move, ...rest]: Path): Node {
  const chosen = childOf(root, move);
  if (!chosen) return root;
  return { ...root, children: [promoted(chosen, rest), ...root.children.filter((child) => child !== chosen)] };
}

/** Drawing a shape again rubs it out, and drawing it in another colour paints it over. */
export function withShape(node: Node, shape: string): Node {
  const others = node.shapes.filter((drawn) => drawn.slice(1) !== shape.slice(1));
  return { ...node, shapes: node.shapes.includes(shape) ? others : [...others, shape] };
}
