// Line icons on a 24-unit grid.

const circle = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
const SPEAKER = 'M4 9.5v5h3.5l4.5 4v-13l-4.5 4z';

const PATHS = {
  ai: 'M7 8h10a3 3 0 0 1 3 3v6a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3v-6a3 3 0 0 1 3-3zM12 8V4h-2M9 13v2M15 13v2M1.5 13v2M22.5 13v2',
  friend: `${circle(9, 8, 3.5)}M2.5 20a6.5 6 0 0 1 13 0M16 4.7a3.5 3.5 0 0 1 0 6.6M18.5 14.8a6 6 0 0 1 3 5.2`,
  self: 'M4 4h16v16H4zM4 4l16 16M20 4L4 20M12 4v16M4 12h16',
  person: `${circle(12, 8, 4)}M4.5 20.5a7.5 6 0 0 1 15 0`,
  dice: 'M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3zM8.5 8.5h.1M12 12h.1M15.5 15.5h.1M15.5 8.5h.1M8.5 15.5h.1',
  settings: `M4 7h8M18 7h2M4 17h2M12 17h8${circle(15, 7, 3)}${circle(9, 17, 3)}`,
  pass: 'M3 16c1-9 13-11 18-1M21 9v6h-6M11 17.5h.1',
  undo: 'M9 4L4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-4',
  restart: 'M20 4v5h-5M20 9l-2.4-2.7A8 8 0 1 0 19.7 14',
  trophy: 'M7 4h10v6a5 5 0 0 1-10 0zM7 6H4v1a4 4 0 0 0 3 4M17 6h3v1a4 4 0 0 1-3 4M12 15v5M8 20h8',
  screen: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  minus: 'M5 12h14',
  hint: 'M9 17c0-3-3-3.5-3-8a6 6 0 0 1 12 0c0 4.5-3 5-3 8zM10 21h4',
  resign: 'M5 21V4c5-3 8 3 14 0v10c-6 3-9-3-14 0',
  flip: 'M8 20V4M4 8l4-4 4 4M16 4v16M12 16l4 4 4-4',
  sound: `${SPEAKER}M15.5 9a4.5 4.5 0 0 1 0 6M18.5 6a8.5 8.5 0 0 1 0 12`,
  muted: `${SPEAKER}M16 9.5l5 5M21 9.5l-5 5`,
  first: 'M7 6v12M17 6l-6 6 6 6',
  previous: 'M15 6l-6 6 6 6',
  next: 'M9 6l6 6-6 6',
  latest: 'M17 6v12M7 6l6 6-6 6',
  play: 'M7 4.5v15L19.5 12z',
  pause: 'M8 5v14M16 5v14',
  close: 'M6 6l12 12M18 6L6 18',
  plus: 'M12 5v14M5 12h14',
  check: 'M5 12.5l4.5 4.5L19 7',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  download: 'M12 4v11M7.5 10.5L12 15l4.5-4.5M5 20h14',
  upload: 'M12 15V4M7.5 8.5L12 4l4.5 4.5M5 20h14',
  share: 'M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2',
  graph: 'M4 4v16h16M8 15l3.5-5 3.5 3 5-7',
  edit: 'M4 20l1-4.5L16 4.5 19.5 8l-11 11zM13.5 7l3.5 3.5',
  move: 'M12 3v18M3 12h18M9.5 5.5L12 3l2.5 2.5M9.5 18.5L12 21l2.5-2.5M5.5 9.5L3 12l2.5 2.5M18.5 9.5L21 12l-2.5 2.5',
  eraser: 'M8.5 20l-5-5L14 4.5l6.5 6.5-9 9zM8.5 10l6.5 6.5M11.5 20H20',
  draw: 'M5 9h14M5 15h14',
  rematch: 'M4 11V9a3 3 0 0 1 3-3h13M16.5 2.5L20 6l-3.5 3.5M20 13v2a3 3 0 0 1-3 3H4M7.5 14.5L4 18l3.5 3.5',
  speech:
    'M6 4h12a3 3 0 0 1 3 3v7a3 3 0 0 1-3 3h-6l-5 4v-4H6a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3zM8 10.5h.1M12 10.5h.1M16 10.5h.1',
  eye: `M2 12c2.5-4.5 6-7 10-7s7.5 2.5 10 7c-2.5 4.5-6 7-10 7s-7.5-2.5-10-7z${circle(12, 12, 3)}`,
  search: `${circle(10.5, 10.5, 6.5)}M15.5 15.5l5 5`,
  key: `${circle(8, 15.5, 4.5)}M11.5 12.5L20 4M16.5 7.5l3 3`,
  enter: 'M14 4h5v16h-5M3 12h11M10 8l4 4-4 4',
  exit: 'M10 4H5v16h5M10 12h11M17 8l4 4-4 4',
  devices: 'M12 15H3V5h16v2M6 19h6M16 10h6v10h-6z',
  bin: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5',
  menu: 'M4 7h16M4 12h16M4 17h16',
  arrow: 'M5 19L19 5M10 5h9v9',
  promote: 'M12 20V8M7 13l5-5 5 5M5 4h14',
  target: `${circle(12, 12, 8.5)}${circle(12, 12, 4)}M12 12h.1`,
  calendar: 'M4 6h16v14H4zM4 10h16M8 3v5M16 3v5',
  book: 'M12 6c-2-1.5-5-2-9-1.5v14c4-.5 7 0 9 1.5 2-1.5 5-2 9-1.5v-14c-4-.5-7 0-9 1.5v14',
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
