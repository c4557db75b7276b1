// Pieces slide from where they were, and a disc leaves a trail until another one moves.

import { gridMoves } from "./grid.js";
import { orbitMoves } from "./orbits.js";

const SLIDE_MS = 650;
const MOVES_IN_A_TRAIL = 8;

let last = { game: null, places: new Map() };
let trails = new Map();
let trailsBegunBy = null;

/** Call it before drawing. It gives the trails to draw, and `slide` for afterwards. */
export function followMoves(board, { game, asked, players }) {
  const { places: placesOn, route } = board?.type === "orbits" ? orbitMoves : gridMoves;
  const places = new Map(board ? placesOn(board) : []);
  const before = game === last.game ? last.places : new Map();
  const routes = [...places].filter(([id, to]) => before.has(id) && `${before.get(id)}` !== `${to}`)
    .map(([id, to]) => [id, route(before.get(id), to, board)]);
  const ofPlayers = routes.filter(([id]) => players.some(({ token }) => token === id));
  if (!before.size || (ofPlayers.length && last.asked !== trailsBegunBy)) [trails, trailsBegunBy] = [new Map(), last.asked];
  for (const [id, points] of ofPlayers) trails.set(id, [...(trails.get(id) ?? []), points].slice(-MOVES_IN_A_TRAIL));
  last = { game, asked, places };
  return { trails: [...trails].map(([id, moves]) => [id, moves.flat()]), slide: (box) => slide(box, new Map(routes)) };
}

export function forgetTrails() {
  [trails, trailsBegunBy] = [new Map(), null];
}

function slide(box, routes) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  for (const piece of box.querySelectorAll("[data-piece]")) {
    const points = routes.get(piece.dataset.piece);
    if (!points) continue;
    // It ends where it was drawn, which is a little aside if it shares its place.
    const { e, f } = piece.transform.baseVal[0].matrix;
    const frames = [...points.slice(0, -1), [e, f]].map(([x, y]) => ({ transform: `translate(${x}px, ${y}px)` }));
    piece.animate(frames, { duration: SLIDE_MS, easing: "ease-in-out" });
  }
}
