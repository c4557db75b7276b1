// Widgets as HTML and SVG. Each picture also says in words what it shows.

import { cards, counter } from "./cards.js";
import { dice } from "./dice.js";
import { grid } from "./grid.js";
import { element, range } from "./live.js";
import { orbits } from "./orbits.js";
import { picture, svg, words } from "./shapes.js";

export { colourOf, smallIcon } from "./shapes.js";

function dial({ value, top, title }) {
  const at = (position, radius) => {
    const angle = (Math.PI * (position - 0.5)) / top;
    return [-radius * Math.cos(angle), -radius * Math.sin(angle)];
  };
  const [x2, y2] = at(value, 6.2);
  return picture([-11, -11, 22, 12.5], `${title ?? "Dial"} ${value} of ${top}`, "dial",
    svg("path", { d: "M-10.5 0A10.5 10.5 0 0 1 10.5 0z", class: "face" }),
    range(top).map((n) => words(`${n + 1}`, ...at(n + 1, 8.2), n + 1 === value ? 3.6 : 2.4, n + 1 === value ? "" : "faint")),
    svg("line", { x1: 0, y1: 0, x2, y2, class: "needle" }), svg("circle", { r: 1, class: "hub" }));
}

function roster({ columns, rows, title }, { whole }) {
  const head = columns.some(Boolean) && element("thead", {}, element("tr", {}, element("td"), columns.map((name) => element(name ? "th" : "td", {}, name))));
  const table = element("table", {}, head, element("tbody", {}, rows.map(({ name, values, current }) =>
    element("tr", { "aria-current": current && "true" }, element("th", { scope: "row" }, current && "▶ ", name), values.map((value) => element("td", {}, value))))));
  return columns.length > 3 && !whole ? element("div", { class: "sheet", tabindex: 0, role: "group", "aria-label": title ?? "Table" }, table) : table;
}

const DRAW = {
  text: ({ lines, large }) => lines.map((line, n) => element("p", { class: large && !n && "large" }, line)),
  dice,
  dial,
  meter: ({ value, top, title }) => element("p", {}, element("meter", { value, max: top, "aria-label": title ?? "Meter" }), ` ${value} of ${top}`),
  checklist: ({ items }) => element("ol", { class: "checklist" }, items.map(({ label, done, current }) =>
    element("li", { "aria-current": current && "step", class: done && "done" }, `${done ? "✓" : current ? "▶" : "○"} ${label}`))),
  counters: ({ items }) => element("ul", { class: "counters" }, items.map(counter)),
  cards,
  grid,
  orbits,
  roster,
};

/** `context` has the players; on a phone also the options on offer, and `choose`. With `whole`, nothing scrolls. */
export function drawWidgets(widgets, context) {
  return widgets.map((widget) => {
    const shape = widget.type === "grid" && widget.width > 2 * widget.height ? "wide" : "";
    const kind = widget.square ? "rings" : widget.type;
    return element("section", { class: `widget ${kind} ${shape}` },
      widget.title && element("h2", {}, widget.title), DRAW[widget.type](widget, { options: [], ...context }));
  });
}

export function drawScores(scores) {
  const rows = scores.map(([place, name, ...values]) => ({ name: `${place}. ${name}`, values }));
  const columns = rows[0].values.length > 1 ? ["Score", "Time"] : [""];
  return drawWidgets([{ type: "roster", title: "Final score", columns, rows }], {});
}
