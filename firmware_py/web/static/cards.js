// Cards and tiles, each with all that is printed on it.

import { element, range } from "./live.js";
import { icon, picture, smallIcon, svg } from "./shapes.js";

export const counter = ({ label, value, icon: name }) =>
  element("li", {}, name && smallIcon(name), element("strong", {}, `${value}`), ` ${label}`);

/** Its shape comes from the card's name, so that a card always looks the same. */
function drawFigure(tints, label) {
  const heightOf = (n) => 1.2 + ((n + label.length) % 2) * 2.2 + ((label.charCodeAt(n % label.length) * 7) % 10) * 0.16;
  const points = tints.map((_, n) => [(10 * (n + 0.6)) / (tints.length + 0.2), heightOf(n)]);
  return svg("svg", { viewBox: "0 0 10 6", class: "figure", "aria-hidden": "true" },
    svg("polyline", { points: points.join(" ") }), points.map(([x, y], n) => icon("star", x, y, 2, `tinted ${tints[n]}`)));
}

function card({ label, icon: name, face_down: hidden, id, text, cost = [], tint, figure }, context) {
  const isFull = text || cost.length > 0;
  const face = hidden ? "?" : [
    figure && drawFigure(figure, label),
    name && picture([0, 0, 1, 1], name, "small", icon(name, 0.5, 0.5, 1)),
    element("span", { class: "label" }, label),
    text && element("span", { class: "print" }, text),
    cost.length > 0 && element("span", { class: "cost" }, "Costs ", cost.map((part) => `${part.value}\u00a0${part.label}`).join(", ")),
  ];
  const className = ["card", hidden && "back", isFull ? "full" : name && "tile", tint && `tinted ${tint}`].filter(Boolean).join(" ");
  const marking = context.options.filter(({ mark }) => id && mark === id);
  // A card that turns over is a new element, which a page can animate.
  if (marking.length !== 1) return element("span", { class: className, "data-key": hidden ? "back" : `face ${label}` }, face);
  return element("button", { class: className, "aria-label": marking[0].label, click: () => context.choose(marking[0]) }, face);
}

export function cards({ cards: all, columns }, context) {
  const rows = columns && columns < all.length ? range(Math.ceil(all.length / columns)).map((n) => all.slice(n * columns, (n + 1) * columns)) : [all];
  return rows.map((row) => element("div", { class: columns ? "row columns" : "row" }, row.length ? row.map((one) => card(one, context)) : "None"));
}
