// Widgets as HTML and SVG. Each picture also says in words what it shows.

import { dice } from "./dice.js";
import { element, range } from "./live.js";

const SEAT_COLOURS = ["red", "blue", "green", "yellow", "purple", "orange", "white", "teal"];
const HUB = 3;

const svg = (tag, ...rest) => element(`svg:${tag}`, ...rest);

function picture(viewBox, label, className, ...parts) {
  return svg("svg", { viewBox: viewBox.join(" "), role: "img", "aria-label": label, class: className }, ...parts);
}

function icon(name, x, y, size) {
  const place = { x: x - size / 2, y: y - size / 2, width: size, height: size };
  return svg("use", { href: `/icons.svg#${name}`, class: `icon ${name}`, ...place });
}

export const smallIcon = (name) => svg("svg", { viewBox: "0 0 1 1", class: "small", "aria-hidden": "true" }, icon(name, 0.5, 0.5, 1));

const words = (text, x, y, size, className = "") => svg("text", { x, y, "font-size": size, class: className }, text);

/** A seat that is called by a colour has that colour. Its letter is what tells it apart. */
export function colourOf(token, players) {
  const seat = players.findIndex((player) => player.token === token);
  if (seat < 0) return "grey";
  const named = players.map(({ name }) => SEAT_COLOURS.find((colour) => colour === name.toLowerCase()));
  const spare = SEAT_COLOURS.filter((colour) => !named.includes(colour));
  return named[seat] ?? spare[named.slice(0, seat).filter((colour) => !colour).length];
}

function token(letter, x, y, size, { players }) {
  const disc = svg("circle", { cx: x, cy: y, r: size / 2, class: `disc ${colourOf(letter, players)}` });
  return [disc, words(letter, x, y, size * 0.68, "on-disc")];
}

/** A place that one option leads to can be tapped. The option has its button too. */
function targets(context, place) {
  const options = context.options.filter(({ mark }) => Array.isArray(mark));
  const alone = options.filter((option) => options.filter(({ mark }) => `${mark}` === `${option.mark}`).length === 1);
  return alone.map((option) => {
    const [cx, cy, r] = place(option.mark);
    return svg("circle", { cx, cy, r, class: "target", "data-option": option.id, click: () => context.choose(option) });
  });
}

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

function card({ label, icon: name, face_down: hidden, id }, context) {
  const marking = context.options.filter(({ mark }) => id && mark === id);
  const face = hidden ? "?" : [name && picture([0, 0, 1, 1], name, "small", icon(name, 0.5, 0.5, 1)), label];
  if (marking.length !== 1) return element("span", { class: hidden ? "card back" : "card" }, face);
  const attributes = { class: hidden ? "card back" : "card", "aria-label": marking[0].label, click: () => context.choose(marking[0]) };
  return element("button", attributes, face);
}

function cards({ cards: all, columns }, context) {
  const rows = columns && columns < all.length ? range(Math.ceil(all.length / columns)).map((n) => all.slice(n * columns, (n + 1) * columns)) : [all];
  return rows.map((row) => element("div", { class: "row" }, row.length ? row.map((one) => card(one, context)) : "None"));
}

function grid({ width, height, pieces, x_labels: across = [], y_labels: down = [], title }, context) {
  const tokens = pieces.filter((piece) => piece.token);
  const where = tokens.map(({ token: t, x, y }) => `${t} at ${across[x] ?? x}, ${down[y] ?? y + 1}`);
  const margin = across.length || down.length ? 0.9 : 0.1;
  const sharing = (piece) => tokens.filter(({ x, y }) => x === piece.x && y === piece.y);
  const board = picture([-margin, -margin, width + margin + 0.1, height + margin + 0.1], `${title ?? "Board"}: ${where.join("; ")}`, "board",
    svg("rect", { width, height, class: "ground" }),
    svg("path", { d: [...range(width + 1).map((x) => `M${x} 0v${height}`), ...range(height + 1).map((y) => `M0 ${y}h${width}`)].join(""), class: "lines" }),
    across.map((label, x) => words(label, x + 0.5, -0.4, 0.42, "faint")),
    down.map((label, y) => words(label, -0.45, y + 0.5, 0.42, "faint")),
    pieces.filter((piece) => !piece.token && piece.icon).map(({ icon: name, x, y }) => icon(name, x + 0.5, y + 0.5, name === "wall" ? 1 : 0.76)),
    tokens.flatMap((piece) => {
      const crowd = sharing(piece);
      const shift = (crowd.indexOf(piece) - (crowd.length - 1) / 2) * 0.32;
      return token(piece.token, piece.x + 0.5 + shift, piece.y + 0.5 + shift, crowd.length > 1 ? 0.62 : 0.88, context);
    }),
    targets(context, ([x, y]) => [x + 0.5, y + 0.5, 0.46]));
  return scroller(board, width);
}

/** On a phone a wide board keeps squares large enough to tap, and scrolls. */
function scroller(board, squares) {
  const frame = element("div", { class: "scroller", tabindex: 0, role: "group", "aria-label": "Board" }, board);
  frame.style.setProperty("--squares", squares);
  return frame;
}

function orbits({ rings, spokes, bodies, lit = [], square, title }, context) {
  const reach = HUB + rings.length;
  const at = (ring, spoke) => {
    const [x, y] = [Math.sin((2 * Math.PI * spoke) / spokes), -Math.cos((2 * Math.PI * spoke) / spokes)];
    const radius = ring < 0 ? 0 : (HUB + ring) / (square ? Math.max(Math.abs(x), Math.abs(y)) : 1);
    return [x * radius, y * radius];
  };
  const ringShape = (ring) => {
    const r = HUB + ring;
    const attributes = { class: lit.includes(ring) ? "ring lit" : "ring" };
    return square ? svg("rect", { x: -r, y: -r, width: 2 * r, height: 2 * r, ...attributes }) : svg("circle", { r, ...attributes });
  };
  const middle = (body) => at(body.ring + ((body.rings ?? 1) - 1) / 2, body.spoke + ((body.spokes ?? 1) - 1) / 2);
  const drawBody = (body) => {
    const [x, y] = middle(body);
    if (body.token) {
      const crowd = bodies.filter((other) => other.token && `${middle(other)}` === `${[x, y]}`);
      return token(body.token, x + (crowd.indexOf(body) - (crowd.length - 1) / 2) * 1.2, y, 1.7, context);
    }
    const size = body.ring < 0 ? 3 : 1.2 + 0.6 * (body.spokes ?? 1) * (body.icon === "planet");
    return [body.goal && svg("circle", { cx: x, cy: y, r: size * 0.8, class: "goal" }), body.icon && icon(body.icon, x, y, size),
      body.label && words(body.goal ? `▶ ${body.label}` : body.label, x, y + size / 2 + 0.8, 0.95, "name")];
  };
  const where = bodies.filter((b) => b.token || b.goal || (b.ring >= 0 && b.icon !== "planet")).map((b) =>
    `${b.token || b.label || b.icon} ${b.ring < 0 ? "at the centre" : `on orbit ${rings[b.ring]}${square ? "" : `, spoke ${b.spoke + 1}`}`}`);
  return picture([-reach - 2, -reach - 2, 2 * reach + 4, 2 * reach + 4], `${title ?? "Orbits"}: ${where.join("; ")}`, square ? "board compact" : "board",
    !square && svg("path", { d: range(spokes).map((n) => `M${at(0, n)}L${at(rings.length - 1, n)}`).join(""), class: "lines" }),
    range(rings.length).map(ringShape),
    !square && range(spokes).map((n) => words(`${n + 1}`, ...at(rings.length + 0.7, n), 0.9, "faint")),
    rings.map((name, ring) => words(name, ...at(ring, spokes * (square ? 0.5 : 0.854)), 0.75, "faint name")),
    [...bodies].sort((a, b) => !!a.token - !!b.token).flatMap(drawBody),
    targets(context, (mark) => [...at(...mark), 1.1]));
}

function roster({ columns, rows, title }) {
  const head = columns.some(Boolean) && element("thead", {}, element("tr", {}, element("td"), columns.map((name) => element(name ? "th" : "td", {}, name))));
  const table = element("table", {}, head, element("tbody", {}, rows.map(({ name, values, current }) =>
    element("tr", { "aria-current": current && "true" }, element("th", { scope: "row" }, current && "▶ ", name), values.map((value) => element("td", {}, value))))));
  return columns.length > 3 ? element("div", { class: "sheet", tabindex: 0, role: "group", "aria-label": title ?? "Table" }, table) : table;
}

const DRAW = {
  text: ({ lines, large }) => lines.map((line, n) => element("p", { class: large && !n && "large" }, line)),
  dice,
  dial,
  meter: ({ value, top, title }) => element("p", {}, element("meter", { value, max: top, "aria-label": title ?? "Meter" }), ` ${value} of ${top}`),
  checklist: ({ items }) => element("ol", { class: "checklist" }, items.map(({ label, done, current }) =>
    element("li", { "aria-current": current && "step" }, `${done ? "✓" : current ? "▶" : "○"} ${label}`))),
  counters: ({ items }) => element("ul", { class: "counters" }, items.map(({ label, value, icon: name }) =>
    element("li", {}, name && smallIcon(name), element("strong", {}, `${value}`), ` ${label}`))),
  cards,
  grid,
  orbits,
  roster,
};

/** `context` has the players; on a phone also the options on offer, and `choose`. */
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
