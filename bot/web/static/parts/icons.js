// Line icons on a grid of 24 by 24.

import { svg } from "../shell/dom.js";

const PATHS = {
  first: "M7 6v12M18 6l-7 6 7 6",
  previous: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  last: "M17 6v12M6 6l7 6-7 6",
  back: "M20 12H5M11 5l-7 7 7 7",
  menu: "M4 7h16M4 12h16M4 17h16",
  close: "M6 6l12 12M18 6L6 18",
  flip: "M8 20V5M4 8.5L8 4l4 4.5M16 4v15M12 15.5l4 4.5 4-4.5",
  takeback: "M8.5 4.5L4 9l4.5 4.5M4 9h10.5a5.25 5.25 0 010 10.5H10",
  draw: "M4 6l2.5-2v7.5M17 4L7 20M15 15a2.5 2.5 0 014.5 1.5c0 1.5-4.5 3.5-4.5 4.5h5",
  resign: "M5 21V4M5 5c5-3 8 3 14 0v9c-6 3-9-3-14 0",
  rematch: "M4 11a8 8 0 0114-4.5L20 9M20 4v5h-5M20 13a8 8 0 01-14 4.5L4 15M4 20v-5h5",
  keyboard: "M3 6h18v12H3zM7 10h.01M11 10h.01M15 10h.01M17 10h.01M8 14h8",
  muted: "M4 9.5v5h3.5L12 19V5L7.5 9.5zM16 9.5l5 5M21 9.5l-5 5",
  branch: "M12 21v-7L5 5M12 14l7-9M4.5 10V4.5H10M19.5 10V4.5H14",
  chart: "M4 4v16h16M8 15l4-5 3 3 5-7",
  hint: "M9.5 18h5M10.5 21h3M9 15c0-2-3-3-3-6a6 6 0 0112 0c0 3-3 4-3 6z",
  trophy: "M7 4h10v5a5 5 0 01-10 0zM7 6H4c0 3 1 4.5 3.5 5M17 6h3c0 3-1 4.5-3.5 5M12 14v6M8 20h8",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  book: "M12 6c-2-1.5-5-2-8-1.5v14c3-.5 6 0 8 1.5 2-1.5 5-2 8-1.5v-14c-3-.5-6 0-8 1.5v14",
  target: "M12 3a9 9 0 100 18 9 9 0 000-18zM12 8a4 4 0 100 8 4 4 0 000-8z",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 9.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5z",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  person: "M12 4a4 4 0 100 8 4 4 0 000-8zM5 20c1-7 13-7 14 0",
  home: "M3 11.5L12 4l9 7.5M5.5 9.5V20h4.5v-5.5h4V20h4.5V9.5",
  computer: "M4 5h16v11H4zM12 16v4M8 20h8",
  search: "M10.5 4a6.5 6.5 0 100 13 6.5 6.5 0 000-13zM15.5 15.5L20 20",
  fast: "M13 3L5 14h6l-1 7 9-12h-6z",
  slow: "M4 6h16v14H4zM4 10h16M8 3.5V7M16 3.5V7",
  share: "M12 15V3M8 7l4-4 4 4M8 11H5v10h14V11h-3",
  chat: "M4 5h16v11h-9l-4 4v-4H4z",
  download: "M12 4v11M8 11l4 4 4-4M5 20h14",
  edit: "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
  save: "M6 4h12v16l-6-4-6 4z",
  play: "M8 5l11 7-11 7z",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export function icon(name) {
  return svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: PATHS[name] }));
}
