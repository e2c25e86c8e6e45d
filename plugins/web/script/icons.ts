/** Line drawings on a grid of 24, by the name of their action. */
const PATHS: Record<string, string> = {
  undo: 'M9 5 4 10l5 5M4 10h10a5.5 5.5 0 0 1 0 11h-3',
  redo: 'm15 5 5 5-5 5m5-5H10a5.5 5.5 0 0 0 0 11h3',
  restart: 'M4 4v5h5M4.5 9a8 8 0 1 1-.3 5',
  hint: 'M9.5 21h5M9 17.5h6c0-3 3.5-4 3.5-8a6.5 6.5 0 0 0-13 0c0 4 3.5 5 3.5 8',
  browse: 'M4 4h6v6H4zm10 0h6v6h-6zM4 14h6v6H4zm10 0h6v6h-6z',
  library: 'M4 4h4v16H4zm4 2h4v14H8zm6 .5 3.5-1L21 19l-3.5 1z',
  menu: 'M4 6h16M4 12h16M4 18h16',
  previous: 'm14 6-6 6 6 6',
  next: 'm10 6 6 6-6 6',
  backup: 'M12 4v11m-5-5 5 5 5-5M5 20h14',
  'export-pack': 'M21 3 3 10l7 4 4 7zM10 14 21 3',
  cancel: 'm6 6 12 12M18 6 6 18',
  grip: 'M3 8h8v8H3zm8 4h10m-3-3 3 3-3 3',
  reverse: 'M4 8h15m-4-4 4 4-4 4m5 4H5m4-4-4 4 4 4',
  start: 'M6 5v14M19 5 9 12l10 7z',
  end: 'M18 5v14M5 5l10 7-10 7z',
  back: 'm14 6-6 6 6 6',
  forward: 'm10 6 6 6-6 6',
  pause: 'M3 6v12l8-6zm13 0v12m5-12v12',
  slower: 'M5 12h14',
  faster: 'M5 12h14M12 5v14',
  'take-over': 'M6 3v16l4.5-4 3 6 2.5-1.2-3-5.8H19z',
  edit: 'm4 20 1-5L16 4l4 4L9 19zm10-14 4 4',
  pen: 'm4 20 1-5L16 4l4 4L9 19zm10-14 4 4',
  rectangle: 'M4 6h16v12H4z',
  fill: 'm8 3 9 9-7 7-7-7 7-7M3 12h14m3 4c2 3 1 4 0 4s-2-1 0-4',
  mark: 'M4 8V4h4m8 0h4v4m0 8v4h-4m-8 0H4v-4m7-12h2m-2 16h2M4 11v2m16-2v2',
  play: 'M7 4v16l13-8z',
  write: 'M5 4h11l4 4v12H5zm3 0v5h7V4M8 20v-6h9v6',
  'write-as': 'M12 4v11m-5-5 5 5 5-5M5 20h14',
  'write-page': 'M3 12a9 9 0 0 0 18 0 9 9 0 0 0-18 0h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18',
  enclose: 'M3 3h18v18H3zm5 5h8v8H8z',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  paste: 'M9 3h6v4H9zM9 5H5v16h14V5h-4',
  turn: 'M20 4v5h-5m4.5 0a8 8 0 1 0 .3 5',
  mirror: 'M12 3v18M8 7v10H2zm8 0v10h6z',
  'show-dead': 'M4 4h16v16H4zm0 8 8-8M4 20 20 4m-8 16 8-8',
  'show-spare': 'M4 4h16v16H4zm5 8h6',
  'show-path': 'M4 20h7v-8h9V4',
  done: 'm5 13 4 4L19 7',
  locked: 'M6 11h12v9H6zm2.5 0V8a3.5 3.5 0 0 1 7 0v3',
};

export function icon(name: string): SVGElement | undefined {
  const shape = PATHS[name];
  if (!shape) return undefined;
  const make = (tag: string): SVGElement => document.createElementNS('http://www.w3.org/2000/svg', tag);
  const picture = make('svg');
  picture.setAttribute('viewBox', '0 0 24 24');
  picture.setAttribute('aria-hidden', 'true');
  picture.appendChild(make('path')).setAttribute('d', shape);
  return picture;
}
