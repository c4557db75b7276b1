// A board of squares. A square is one unit across.

import { element, range } from "./live.js";
import { disc, icon, picture, piece, svg, targets, trails, withTokens, words } from "./shapes.js";

const RULER = 0.85;
const LETTERING = 0.5;

const middle = ({ x, y }) => [x + 0.5, y + 0.5];

/** What can move, by its id; and the points on its way from one place to another. */
export const gridMoves = {
  places: ({ pieces }) => pieces.filter(({ token, id }) => token || id).map((one) => [one.token || one.id, middle(one)]),
  route: (from, to) => [from, to],
};

function area({ x, y, width = 1, height = 1, tint, label, ring }) {
  const className = `area ${tint ?? "plain"}`;
  const outline = (inset) => `M${x + inset} ${y + inset}h${width - 2 * inset}v${height - 2 * inset}h${2 * inset - width}z`;
  if (!label) return svg("path", { d: outline(0) + (ring ? outline(1) : ""), class: className });
  const sizeFor = (lines) => Math.min(LETTERING * 1.1, (0.84 * height) / lines.length, ...lines.map((line) => (1.6 * width) / line.length));
  // A name that is too long for its place is larger with a word to a line.
  const lines = sizeFor(label.split(" ")) > sizeFor([label]) ? label.split(" ") : [label];
  const [size, inset] = [sizeFor(lines), lines.length > 1 ? 0.04 : 0.14];
  return svg("g", { class: `${className} tag` },
    svg("rect", { x: x + 0.06, y: y + inset, width: width - 0.12, height: height - 2 * inset, rx: 0.2 }),
    lines.map((line, n) => words(line, x + width / 2, y + height / 2 + (n - (lines.length - 1) / 2) * size, size)));
}

function drawPiece(one) {
  if (one.id) return piece(one.id, middle(one), icon(one.icon, 0, 0, 0.86));
  if (one.icon === "wall" || one.icon === "flag") return icon(one.icon === "flag" && one.printed ? "chequers" : one.icon, ...middle(one), 1);
  return icon(one.icon, ...middle(one), one.printed ? 0.56 : 0.84, one.printed ? "printed" : "");
}

export function grid({ width, height, pieces, x_labels: across = [], y_labels: down = [], areas = [], title }, context) {
  const tokens = withTokens(pieces);
  const where = tokens.map(({ token, x, y, out }) => `${token}${out ? " (out)" : ""} at ${across[x]?.trim() || x + 1}, ${down[y]?.trim() || y + 1}`);
  const margin = across.length || down.length ? RULER : 0.1;
  const right = Math.max(width + 0.1, ...areas.map((one) => one.x + (one.width ?? 1)));
  const bottom = Math.max(height + 0.1, ...areas.map((one) => one.y + (one.height ?? 1)));
  const drawToken = (one) => {
    const crowd = tokens.filter(({ x, y }) => x === one.x && y === one.y);
    const turn = 2 * Math.PI * (crowd.indexOf(one) / crowd.length - 0.375);
    const [[x, y], apart] = [middle(one), crowd.length > 1 ? 0.16 + 0.09 * crowd.length : 0];
    return disc(one.token, [x + apart * Math.cos(turn), y + apart * Math.sin(turn)], apart ? 0.78 : 1.02, context, one.out);
  };
  const board = picture([-margin, -margin, right + margin, bottom + margin], `${title ?? "Board"}: ${where.join("; ")}`, "board",
    svg("rect", { width, height, class: "ground" }),
    svg("g", {}, areas.filter(({ label }) => !label).map(area)),
    svg("path", { d: [...range(width + 1).map((x) => `M${x} 0v${height}`), ...range(height + 1).map((y) => `M0 ${y}h${width}`)].join(""), class: "lines" }),
    across.map((label, x) => words(label, x + 0.5, -0.45, LETTERING, "faint")),
    down.map((label, y) => words(label, -0.45, y + 0.5, LETTERING, "faint")),
    svg("g", {}, pieces.filter((one) => one.printed).map(drawPiece)),
    svg("g", {}, areas.filter(({ label }) => label).map(area)),
    trails(0.22, context),
    svg("g", {}, pieces.filter((one) => !one.printed && !one.token && one.icon).map(drawPiece)),
    svg("g", {}, tokens.map(drawToken)),
    targets(context, ([x, y]) => [x + 0.5, y + 0.5, 0.46]));
  return context.whole ? board : scroller(board, width);
}

/** On a phone a wide board keeps squares large enough to tap, and scrolls. */
function scroller(board, squares) {
  const frame = element("div", { class: "scroller", tabindex: 0, role: "group", "aria-label": "Board" }, board);
  frame.style.setProperty("--squares", squares);
  return frame;
}
