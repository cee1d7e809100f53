// Between a record's lines of moves and a tree, by way of the rules.
import type { GameRecord, RecordComment, Variation } from '../../client';
import type { Start, Table } from '../../rules/rules';
import { rules } from '../../state/resources';
import { changed, childOf, moveOf, type Node, nodesAlong, type Path } from './tree';

export type Lines = Pick<GameRecord, 'moves' | 'comments' | 'variations'>;

const SHAPES = /\[%c(?:al|sl) ([^\]]*)\]/g;
const SHAPE = /^[GRBY]([a-z]\d{1,2}){1,2}$/;
const isArrow = (shape: string) => /\d[a-z]/.test(shape);

export function withTable<T>(start: Start, path: Path, use: (table: Table) => T): T {
  const table = rules.open({ game: start.game, rules: start.rules, position: start.position });
  try {
    for (const move of path) table.play(move);
    return use(table);
  } finally {
    table.close();
  }
}

/** Plays the move on the table. */
function nodeAfter(table: Table, parent: Node, move: string): Node {
  table.play(move);
  const last = { move, before: parent.ply.state, motion: table.motion() };
  return { ply: { state: table.state(), last }, opening: table.opening?.() ?? '', comment: '', shapes: [], children: [] };
}

/** Adds the moves that the tree lacks, up to any that is not legal. Gives the rules' objection to that one. */
export function withPath(start: Start, root: Node, path: Path): { root: Node; path: Path; objection: string | null } {
  const known = nodesAlong(root, path);
  let reached = path.slice(0, known.length - 1);
  let [tree, parent] = [root, known.at(-1) ?? root];
  const objection = withTable(start, reached, (table) => {
    for (const move of path.slice(reached.length)) {
      const why = table.objection(move);
      if (why !== null) return why;
      const child = nodeAfter(table, parent, move);
      tree = changed(tree, reached, (node) => ({ ...node, children: [...node.children, child] }));
      [parent, reached] = [child, [...reached, move]];
    }
    return null;
  });
  return { root: tree, path: reached, objection };
}

function annotate(node: Node, text: string): void {
  const shapes = [...text.matchAll(SHAPES)].flatMap(([, list = '']) => list.split(',').map((shape) => shape.trim()));
  node.shapes = [...new Set([...node.shapes, ...shapes.filter((shape) => SHAPE.test(shape))])];
  node.comment = `${node.comment}\n${text.replace(SHAPES, '')}`.trim();
}

export function treeOf(record: GameRecord): Node {
  const { variations = [] } = record;
  return withTable(record, [], (table) => {
    function addLine(from: Node, { moves, comments = [] }: Lines, number: number) {
      let node = from;
      const annotateAfter = (made: number) => {
        for (const { text } of comments.filter(({ after }) => after === made)) annotate(node, text);
      };
      if (number === 0) annotateAfter(0);
      for (const [made, move] of moves.entries()) {
        const parent = node;
        const fresh = nodeAfter(table, parent, move);
        node = childOf(parent, move) ?? fresh;
        if (node === fresh) parent.children = [...parent.children, fresh];
        // A variation's opening remark goes with its first move.
        if (number > 0 && made === 0) annotateAfter(0);
        annotateAfter(made + 1);
        for (const [index, variation] of variations.entries()) {
          if (variation.parent !== number || variation.after !== made) continue;
          table.undo();
          addLine(parent, variation, index + 1);
          table.play(move);
        }
      }
      moves.forEach(() => table.undo());
    }
    const root = { ply: { state: table.state(), last: null }, opening: table.opening?.() ?? '', comment: '', shapes: [], children: [] };
    addLine(root, record, 0);
    return root;
  });
}

function commentText({ comment, shapes }: Node): string {
  const command = (name: string, drawn: string[]) => drawn.length > 0 && `[%${name} ${drawn.join(',')}]`;
  const circles = shapes.filter((shape) => !isArrow(shape));
  return [comment.trim(), command('csl', circles), command('cal', shapes.filter(isArrow))].filter(Boolean).join(' ');
}

export function linesOf(root: Node): Required<Lines> {
  const variations: Variation[] = [];
  function fill(moves: string[], comments: RecordComment[], number: number, children: readonly Node[]) {
    for (let [node, ...others] = children; node; [node, ...others] = node.children) {
      for (const other of others) {
        const variation = { parent: number, after: moves.length, moves: [], comments: [] };
        fill(variation.moves, variation.comments, variations.push(variation), [other]);
      }
      moves.push(moveOf(node));
      if (commentText(node)) comments.push({ after: moves.length, text: commentText(node) });
    }
  }
  const main = { moves: [], comments: commentText(root) ? [{ after: 0, text: commentText(root) }] : [] };
  fill(main.moves, main.comments, 0, root.children);
  return { ...main, variations };
}
