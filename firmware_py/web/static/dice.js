// Dice, each drawn as its shape.

import { element } from "./live.js";

const PIPS = {
  1: [[0, 0]], 2: [[1, -1], [-1, 1]], 3: [[1, -1], [0, 0], [-1, 1]],
  4: [[-1, -1], [1, -1], [-1, 1], [1, 1]], 5: [[-1, -1], [1, -1], [0, 0], [-1, 1], [1, 1]],
  6: [[-1, -1], [1, -1], [-1, 0], [1, 0], [-1, 1], [1, 1]],
};
const KITE = { outline: "M0-5.3L5.2-.4V1.4L0 5.3L-5.2 1.4V-.4z", edges: "M0-5.3L3.7 1.7L0 3.8L-3.7 1.7zM3.7 1.7L5.2 1.4M-3.7 1.7L-5.2 1.4M0 3.8V5.3", y: 0.6, size: 4 };
const SHAPES = {
  4: { outline: "M0-5L5.3 4.6H-5.3z", y: 1.5, size: 5 },
  8: { outline: "M0-5.3L5.3 0L0 5.3L-5.3 0z", y: 0, size: 5.4 },
  10: KITE,
  12: { outline: "M0-5.2L5.3-1.3L3.3 4.9H-3.3L-5.3-1.3z", y: 0.4, size: 5 },
  20: { outline: "M0-5.3L4.7-2.65V2.65L0 5.3L-4.7 2.65V-2.65z", edges: "M0-5.3L4.7 2.65H-4.7z", y: 0.5, size: 3.9 },
  100: KITE,
};
const CUBE = { outline: "M-3.2-5h6.4Q5-5 5-3.2v6.4Q5 5 3.2 5h-6.4Q-5 5-5 3.2v-6.4Q-5-5-3.2-5z", y: 0, size: 7 };
const ROUND = { outline: "M-5 0a5 5 0 1 0 10 0a5 5 0 1 0-10 0z", y: 0, size: 6 };

const svg = (tag, ...rest) => element(`svg:${tag}`, ...rest);

function die(face, sides, states, tint) {
  const { outline, edges, y, size } = sides === 6 ? CUBE : SHAPES[sides] ?? ROUND;
  const pips = sides === 6 && Object.hasOwn(PIPS, face) && PIPS[face].map(([x, y]) => svg("circle", { cx: x * 2.7, cy: y * 2.7, r: 1.05, class: "pip" }));
  const lettering = svg("text", { y, "font-size": Math.min(size, (size * 1.75) / face.length + (size < 5) * 0.5), class: "pip" }, face.toUpperCase());
  const label = [sides === 6 ? face : `${face} on a d${sides}`, ...states, tint].filter(Boolean).join(", ");
  return svg("svg", { viewBox: "-5.5 -5.5 11 11", role: "img", "aria-label": label, class: ["die", ...states, tint].join(" ") },
    svg("path", { d: outline, class: "body" }), edges && svg("path", { d: edges, class: "edges" }), pips || lettering,
    states.includes("dropped") && svg("path", { d: "M-5 5L5-5", class: "strike" }));
}

/** With `hold` in the context, each die is a button that holds it or lets it go. */
export function dice({ faces, hits = [], sides = [], dropped = [], held = [], tints = [], added, total }, { hold }) {
  const drawn = faces.map((face, n) => {
    const states = [n in hits && (hits[n] ? "hit" : "miss"), dropped[n] && "dropped", held[n] && "held"].filter(Boolean);
    const parts = [die(face, sides[n] ?? 6, states, tints[n]), element("small", { "aria-hidden": "true" }, held[n] ? "held" : dropped[n] && "dropped")];
    if (!hold) return element("span", { class: "place" }, parts);
    return element("button", { class: "place", "aria-pressed": `${!!held[n]}`, click: () => hold(n, !held[n]) }, parts);
  });
  const besides = added ? `${added < 0 ? "−" : "+"} ${Math.abs(added)} ` : "";
  const sum = total && `${faces}` !== total && element("strong", { class: "total" }, `${besides}= ${total}`);
  return element("div", { class: faces.length > 12 ? "row heap" : "row" }, drawn, sum);
}
