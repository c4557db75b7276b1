// Rings round a centre. A ring is one unit wide, and its spaces lie between the lines, as on paper.

import { range } from "./live.js";
import { disc, icon, picture, piece, svg, targets, trails, withTokens, words } from "./shapes.js";

const HUB = 3.5;
const CENTRE = 2.3;
const CRAFT = 1.8;
const NUDGES = 40;
const NAMES = 1.3;
const NUMBERS = 1.25;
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

const boxAt = ([x, y], width, height = width) => ({ x, y, width, height });

function overlap(a, b) {
  const along = (axis, size) => Math.max(0, (a[size] + b[size]) / 2 - Math.abs(a[axis] - b[axis]));
  return along("x", "width") * along("y", "height");
}

/** Craft that would cover each other, or something `fixed`, edge apart along their own rings. */
function spread(points, fixed) {
  const craft = points.map(([x, y]) => ({ radius: Math.hypot(x, y), angle: Math.atan2(y, x) }));
  // Neighbours on one spoke lean to alternate sides.
  [...craft].sort((a, b) => a.radius - b.radius).forEach((one, n) => (one.angle += (n % 2 ? 1 : -1) / 1000));
  const pointOf = ({ radius, angle }) => [radius * Math.cos(angle), radius * Math.sin(angle)];
  for (const _ of range(NUDGES)) {
    for (const one of craft) {
      for (const [x, y] of [...fixed, ...craft.filter((other) => other !== one).map(pointOf)]) {
        const [ownX, ownY] = pointOf(one);
        const depth = Math.max(0, CRAFT - Math.hypot(x - ownX, y - ownY));
        one.angle += ((x * ownY > y * ownX ? 1 : -1) * depth) / (5 * one.radius);
      }
    }
  }
  return craft.map(pointOf);
}

/** Places for a name beside a body: towards the centre first, and then further off. */
function around([x, y], radius, width, height) {
  const inward = y < 0 ? 1 : -1;
  const ways = [[0, inward], [0, -inward], [1, 0], [-1, 0], [0.8, inward], [-0.8, inward], [0.8, -inward], [-0.8, -inward]];
  return [0.2, 1].flatMap((gap) => ways.map(([across, down]) => [x + across * (radius + gap + width / 2), y + down * (radius + gap + height / 2)]));
}

/** Near the top, in two columns by turns, so that a number may be taller than its ring is wide. */
function numberPlace(ring) {
  const x = ring % 2 ? -1.8 : -0.2;
  return [x, -Math.sqrt((HUB + ring) ** 2 - x ** 2)];
}

export function orbits(board, context) {
  const { rings, spokes, bodies, lit = [], square, title } = board;
  const place = (ring, spoke) => at(ring, spoke, board);
  const rim = HUB + rings.length - 0.5;
  const reach = rim + (square ? 0.7 : 1.9);
  const planets = bodies.filter((body) => body.icon === "planet" && body.ring >= 0);
  const tintOf = (body) => PLANET_TINTS[planets.indexOf(body) % PLANET_TINTS.length];
  const middle = (body) => place(body.ring + ((body.rings ?? 1) - 1) / 2, body.spoke + ((body.spokes ?? 1) - 1) / 2);
  const radiusOf = (body) => (body.ring < 0 ? CENTRE : planets.includes(body) ? 0.75 + 0.2 * (body.rings ?? 1) : square ? 1.1 : 0.85);
  const scenery = bodies.filter((body) => !body.token);
  const tokens = withTokens(bodies);
  const numbers = rings.map((_, ring) => (square ? place(ring, spokes / 2) : numberPlace(ring)));

  const atTheCentre = tokens.filter(({ ring }) => ring < 0);
  const flying = tokens.filter(({ ring }) => ring >= 0);
  const moons = scenery.filter((body) => body.ring >= 0 && !planets.includes(body));
  const spots = new Map([
    ...atTheCentre.map((body, n) => [body, [(n - (atTheCentre.length - 1) / 2) * CRAFT, 1.7]]),
    ...spread(flying.map(middle), moons.map(middle)).map((point, n) => [flying[n], point]),
  ]);
  const spokeNumbers = square ? [] : range(spokes).map((n) => place(rings.length + 0.5, n));

  // Each name in turn takes the clearest place. If it must cover something, that is a number.
  const taken = [
    ...[...spots.values()].map((point) => boxAt(point, CRAFT)),
    ...scenery.map((body) => boxAt(middle(body), 2 * radiusOf(body))),
    ...[...numbers, ...spokeNumbers].map((point) => boxAt(point, NUMBERS, NUMBERS / 2)),
  ];
  const settle = (places, width, height) => {
    const boxes = places.map((point) => boxAt(point, width, height));
    const costs = boxes.map((box) => taken.reduce((sum, other) => sum + overlap(box, other), 0));
    const best = costs.indexOf(Math.min(...costs));
    taken.push(boxes[best]);
    return places[best];
  };
  const name = (body, [x, y]) => {
    if (!body.label) return null;
    const size = square ? 1.1 : NAMES;
    const width = body.label.length * size * 0.68;
    const inSight = ([across, down]) => Math.abs(across) + width / 2 < reach && Math.abs(down) + size / 2 < reach;
    const places = around([x, y], radiusOf(body), width, size).filter(inSight);
    const [across, down] = body.ring < 0 || !places.length ? [x, y] : settle(places, width, size);
    return words(body.label, across - x, down - y, size, body.goal ? "name wanted" : "name");
  };
  const names = new Map([...new Set([...moons, ...scenery])].map((body) => [body, name(body, middle(body))]));
  const drawBody = (body) => {
    const point = middle(body);
    const isABall = body.ring < 0 || planets.includes(body);
    const tint = body.ring >= 0 ? tintOf(body) : square ? "teal" : "blue";
    const parts = [isABall ? ball(0, 0, radiusOf(body), tint) : body.icon && icon(body.icon, 0, 0, 2 * radiusOf(body)), names.get(body)];
    return body.label && !isABall ? piece(body.label, point, ...parts) : svg("g", { transform: `translate(${point.join(" ")})` }, parts);
  };
  const where = bodies.filter((b) => b.token || b.goal || (b.ring >= 0 && b.icon !== "planet")).map((b) =>
    `${b.token || b.label || b.icon} ${b.ring < 0 ? "at the centre" : `on orbit ${rings[b.ring]}${square ? "" : `, spoke ${b.spoke + 1}`}`}`);
  return picture([-reach, -reach, 2 * reach, 2 * reach], `${title ?? "Orbits"}: ${where.join("; ")}`, square ? "board compact" : "board",
    ringShape(rim, "ground", board),
    rings.map((_, ring) => ringShape(HUB + ring, lit.includes(ring) ? "band lit" : ring % 2 ? "band" : "band odd", board)),
    range(rings.length + 1).map((ring) => ringShape(HUB + ring - 0.5, "lines", board)),
    !square && svg("path", { d: range(spokes).map((n) => `M${place(-0.5, n - 0.5)}L${place(rings.length - 0.5, n - 0.5)}`).join(""), class: "lines" }),
    spokeNumbers.map((point, n) => words(`${n + 1}`, ...point, NUMBERS, "faint")),
    rings.map((label, ring) => words(label, ...numbers[ring], square ? 0.95 : NUMBERS, lit.includes(ring) ? "" : "faint")),
    planets.map((body) => patch(body, `patch ${tintOf(body)} ${body.goal ? "goal" : ""}`, board)),
    trails(0.4, context),
    svg("g", {}, scenery.map(drawBody)),
    svg("g", {}, tokens.map((body) => disc(body.token, spots.get(body), CRAFT, context))),
    targets(context, (mark) => [...place(...mark), 1.1]));
}
