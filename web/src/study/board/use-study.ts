// The state of the analysis board: its tree, and the move in view. The device keeps the one, and the address the other.
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';

import type { GameRecord } from '../../client';
import type { Playable } from '../../games';
import { currentUrl, navigate, pathWith } from '../../state/router';
import { useChange, useStore } from '../../ui/hooks';
import { showToast } from '../../ui/toast';
import { draftAt, drafts, dropDraft, keepDraft } from './drafts';
import { linesOf, treeOf, withPath } from './lines';
import { changed, mainLine, type Node, nodesAlong, type Path, sharedLength } from './tree';

/** Browsers limit how often a page may rewrite its address. */
const ADDRESS_EVERY_MS = 350;

/** What the board was opened on. */
export interface Subject {
  game: Playable;
  record: GameRecord;
  /** Without the move in view. */
  address: string;
  title?: string;
  /** The stored match that the record is of. */
  match?: string;
  /** The side that the player had. */
  mine?: string;
  /** The side drawn nearest the player, if not that one. */
  near?: string;
  /** Whether to ask for a review at once. */
  reviewed?: boolean;
}

/** So many moves of the main line, and then any moves of a variation: "12 a4b4 a7b7". */
function placeOf(root: Node, path: Path): string {
  const onMain = sharedLength(path, mainLine(root));
  return [onMain, ...path.slice(onMain)].join(' ');
}

function pathTo(root: Node, place: string | null): Path {
  const [onMain, ...moves] = place?.match(/\S+/g) ?? [];
  return [...mainLine(root).slice(0, Math.max(Number(onMain) || 0, 0)), ...moves];
}

/** Keeps `at` in the address up to date, and tells of a change to it from elsewhere. */
function useAddress(address: string, place: string, onChange: (place: string) => void): void {
  const inAddress = useStore(currentUrl).searchParams.get('at') ?? '0';
  const written = useRef({ place: inAddress, at: -Infinity });
  useChange(inAddress, () => {
    if (inAddress === written.current.place) return;
    written.current.place = inAddress;
    onChange(inAddress);
  });
  useEffect(() => {
    const write = () => {
      if (written.current.place === place) return;
      written.current = { place, at: performance.now() };
      const query = Object.fromEntries(new URL(address, location.href).searchParams);
      navigate(pathWith(currentUrl.value.pathname, { ...query, at: place === '0' ? undefined : place }), { replace: true });
    };
    const timer = setTimeout(write, written.current.at + ADDRESS_EVERY_MS - performance.now());
    // A click may leave the page, and Back must then return to this very move.
    const writeBeforeLeaving = ({ target }: Event) => target instanceof Element && target.closest('a, dialog') && write();
    addEventListener('click', writeBeforeLeaving, true);
    return () => {
      clearTimeout(timer);
      removeEventListener('click', writeBeforeLeaving, true);
    };
  }, [place]);
}

/** A draft that this version cannot replay must not lock its address. */
function keptTree(address: string): Node | undefined {
  try {
    const draft = draftAt(address);
    return draft && treeOf(draft.record);
  } catch {
    return undefined;
  }
}

/** The result is the game's, so it goes once the main line is another. */
function recordWith(record: GameRecord, tree: Node): GameRecord {
  const lines = linesOf(tree);
  const isSameGame = sharedLength(record.moves, lines.moves) === record.moves.length;
  return { ...record, ...lines, ...(isSameGame ? {} : { winner: undefined, reason: undefined }) };
}

export function useStudy({ game, record, address }: Subject) {
  const [{ root, path, earlier }, setState] = useState(() => {
    const tree = keptTree(address) ?? treeOf(record);
    const reached = withPath(record, tree, pathTo(tree, currentUrl.value.searchParams.get('at')));
    return { root: reached.root, path: reached.path, earlier: [] as readonly { root: Node; path: Path }[] };
  });
  const nodes = useMemo(() => nodesAlong(root, path), [root, path]);
  const node = nodes.at(-1) ?? root;
  const place = placeOf(root, path);

  // Another tab's change is taken in, or the next one here would write over it.
  const savedAt = useStore(drafts).all.find((draft) => draft.address === address)?.savedAt;
  const savedHere = useRef(savedAt);
  useChange(savedAt, () => {
    const theirs = savedAt === savedHere.current ? undefined : keptTree(address);
    if (!theirs) return;
    setState({ root: theirs, path: path.slice(0, nodesAlong(theirs, path).length - 1), earlier: [...earlier, { root, path }] });
  });

  function edit(next: Node, to = path, past = [...earlier, { root, path }]) {
    if (next !== root) keepDraft(address, recordWith(record, next), true);
    savedHere.current = draftAt(address)?.savedAt;
    setState({ root: next, path: to, earlier: next === root ? earlier : past });
  }

  /** Adds whatever moves the tree lacks. */
  function goTo(to: Path) {
    const reached = withPath(record, root, to);
    if (reached.objection !== null) showToast(game.explain(reached.objection));
    edit(reached.root, reached.path);
  }

  useAddress(address, place, (elsewhere) => goTo(pathTo(root, elsewhere)));
  const previous = earlier.at(-1);
  return {
    root,
    path,
    place,
    node,
    nodes,
    parent: nodes.at(-2),
    start: { game: record.game, rules: record.rules, position: record.position },
    asRecord: () => recordWith(record, root),
    goTo,
    play: (move: string) => goTo([...path, move]),
    edit: (next: Node, to?: Path) => edit(next, to),
    /** One undo takes back all that was typed in a row. */
    write(comment: string) {
      const next = changed(root, path, (old) => ({ ...old, comment }));
      edit(next, path, previous?.path === path ? [...earlier] : undefined);
    },
    undo: previous && (() => edit(previous.root, previous.path, earlier.slice(0, -1))),
    /** Back to the game as it was opened. Undo brings the work back. */
    restore: () => {
      edit(treeOf(record), []);
      dropDraft(address);
    },
  };
}

export type Study = ReturnType<typeof useStudy>;
