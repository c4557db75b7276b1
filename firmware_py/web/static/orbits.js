// Rings round a centre. A ring is one unit wide, and its spaces lie between the lines, as on paper.

import { range } from "./live.js";
import { disc, icon, picture, piece, svg, targets, trails, withTokens, words } from "./shapes.js";

const HUB = 3.5;
const PLANET_TINTS = ["yellow", "grey", "red", "orange", "yellow", "teal", "blue", "purple"];
const POINTS_ON_A_ROUTE = 12;

function at(ring, spoke, { spokes, square }) {
  const [x, y] = [Math.sin((2 * Math.PI * spoke) / spokes), -Math.cos((2 * Math.PI * spoke) / spokes)];
  const radius = ring <= -1 ? 0 : (HUB + ring) / (square ? Math.max(Math.abs(x), Math.abs(y)) : 1);
  return [x * radius, y * radius].map((n) => +n.toFixed(3));
}

const idOf = ({ token, label }) => token || label;

/** What can move, by its id; and the points on its way, which goes round and not across. */
export const orbitMoves = {
  places: ({ bodies }) => bodies.filter(idOf).map((body) => [idOf(body), [body.ring, body.spoke]]),
  route([ring, spoke], [toRing, toSpoke], board) {
    if (ring < 0 || toRing < 0) return [at(ring, spoke, board), at(toRing, toSpoke, board)];
    const turn = ((toSpoke - spoke + 1.5 * board.spokes) % board.spokes) - board.spokes / 2;
    return range(POINTS_ON_A_ROUTE + 1).map((n) => n / POINTS_ON_A_ROUTE).map((part) => at(ring + (toRing - ring) * part, spoke + turn * part, board));
  },
};

function ringShape(radius, className, { square }) {
  const box = { x: -radius, y: -radius, width: 2 * radius, height: 2 * radius };
  return square ? svg("rect", { ...box, class: className }) : svg("circle", { r: radius, class: className });
}

/** The spaces that a planet covers. */
function patch({ ring, spoke, rings = 1, spokes = 1 }, className, board) {
  const edge = (radius) => range(9).map((n) => at(radius, spoke - 0.5 + (spokes * n) / 8, board));
  return svg("polygon", { points: [...edge(ring - 0.5), ...edge(ring + rings - 0.5).reverse()].join(" "), class: className });
}

function ball(x, y, r, tint) {
  const night = `M${x + r * 0.5} ${y - r * 0.866}A${r} ${r} 0 1 1 ${x - r * 0.866} ${y + r * 0.5}A${r * 1.05} ${r * 1.05} 0 0 0 ${x + r * 0.5} ${y - r * 0.866}`;
  return [svg("circle", { cx: x, cy: y, r, class: `ball ${tint}` }), svg("path", { d: night, class: "night" })];
}

export function orbits(board, context) {
  const { rings, spokes, bodies, lit = [], square, title } = board;
  const place = (ring, spoke) => at(ring, spoke, board);
  const rim = HUB + rings.length - 0.5;
  const planets = bodies.filter((body) => body.icon === "planet" && body.ring >= 0);
  const tintOf = (body) => PLANET_TINTS[planets.indexOf(body) % PLANET_TINTS.length];
  const middle = (body) => place(body.ring + ((body.rings ?? 1) - 1) / 2, body.spoke + ((body.spokes ?? 1) - 1) / 2);
  const name = (body, x, y) => body.label && words(body.label, x, y, 1.1, body.goal ? "name wanted" : "name");
  const drawBody = (body) => {
    const [x, y] = middle(body);
    if (planets.includes(body)) {
      const r = 0.75 + 0.2 * (body.rings ?? 1);
      return svg("g", {}, ball(x, y, r, tintOf(body)), name(body, x, y + (y < 0 ? 1 : -1) * (r + 0.8)));
    }
    if (body.ring < 0) return svg("g", {}, ball(0, 0, 2.3, square ? "teal" : "blue"), name(body, 0, 0));
    const parts = [body.icon && icon(body.icon, 0, 0, square ? 2.2 : 1.7), name(body, 0, 1.6)];
    return body.label ? piece(body.label, [x, y], ...parts) : svg("g", { transform: `translate(${x} ${y})` }, parts);
  };
  const tokens = withTokens(bodies);
  const drawToken = (body) => {
    const [x, y] = middle(body);
    const crowd = tokens.filter((other) => `${middle(other)}` === `${[x, y]}`);
    return disc(body.token, [x + (crowd.indexOf(body) - (crowd.length - 1) / 2) * 1.5, body.ring < 0 ? 1.7 : y], 1.9, context);
  };
  const where = bodies.filter((b) => b.token || b.goal || (b.ring >= 0 && b.icon !== "planet")).map((b) =>
    `${b.token || b.label || b.icon} ${b.ring < 0 ? "at the centre" : `on orbit ${rings[b.ring]}${square ? "" : `, spoke ${b.spoke + 1}`}`}`);
  const reach = rim + (square ? 0.7 : 1.7);
  return picture([-reach, -reach, 2 * reach, 2 * reach], `${title ?? "Orbits"}: ${where.join("; ")}`, square ? "board compact" : "board",
    ringShape(rim, "ground", board),
    rings.map((_, ring) => ringShape(HUB + ring, lit.includes(ring) ? "band lit" : ring % 2 ? "band" : "band odd", board)),
    range(rings.length + 1).map((ring) => ringShape(HUB + ring - 0.5, "lines", board)),
    !square && svg("path", { d: range(spokes).map((n) => `M${place(-0.5, n - 0.5)}L${place(rings.length - 0.5, n - 0.5)}`).join(""), class: "lines" }),
    !square && range(spokes).map((n) => words(`${n + 1}`, ...place(rings.length + 0.4, n), 0.95, "faint")),
    rings.map((label, ring) => words(label, ...place(ring, square ? spokes / 2 : 0), square ? 0.95 : 0.75, lit.includes(ring) ? "" : "faint")),
    planets.map((body) => patch(body, `patch ${tintOf(body)} ${body.goal ? "goal" : ""}`, board)),
    trails(0.4, context),
    svg("g", {}, bodies.filter((body) => !body.token).map(drawBody)),
    svg("g", {}, tokens.map(drawToken)),
    targets(context, (mark) => [...place(...mark), 1.1]));
}
