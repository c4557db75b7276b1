// What the pictures are made of: icons, lettering, the players' discs and places to tap.

import { element } from "./live.js";

const SEAT_COLOURS = ["red", "blue", "green", "yellow", "purple", "orange", "white", "teal"];

export const svg = (tag, ...rest) => element(`svg:${tag}`, ...rest);

export function picture(viewBox, label, className, ...parts) {
  return svg("svg", { viewBox: viewBox.join(" "), role: "img", "aria-label": label, class: className }, ...parts);
}

export function icon(name, x, y, size, className = "") {
  const place = { x: x - size / 2, y: y - size / 2, width: size, height: size };
  return svg("use", { href: `/icons.svg#${name}`, class: `icon ${name} ${className}`, ...place });
}

export const smallIcon = (name) => svg("svg", { viewBox: "0 0 1 1", class: "small", "aria-hidden": "true" }, icon(name, 0.5, 0.5, 1));

export const words = (text, x, y, size, className = "") => svg("text", { x, y, "font-size": size, class: className }, text);

/** A player who is called by a colour has that one, and any other their seat's, or else a spare. */
export function colourOf(token, players = []) {
  const colours = players.map(({ name }) => SEAT_COLOURS.find((colour) => colour === name.toLowerCase()));
  const give = (wanted) => players.forEach((player, seat) => (colours[seat] ??= wanted(player).find((colour) => !colours.includes(colour))));
  give(({ colour }) => SEAT_COLOURS.filter((known) => known === colour));
  give(() => SEAT_COLOURS);
  return colours[players.findIndex((player) => player.token === token)] ?? "grey";
}

/** Something that moves. It is drawn round the origin, so that it can be slid. */
export const piece = (id, [x, y], ...parts) => svg("g", { "data-key": id, "data-piece": id, transform: `translate(${x} ${y})` }, parts);

export function disc(token, place, size, { players = [], asked }, isOut = false) {
  const colour = colourOf(token, players);
  return piece(token, place,
    players[asked]?.token === token && svg("circle", { r: size * 0.68, class: `halo ${colour}` }),
    svg("circle", { r: size / 2, class: `disc ${colour}${isOut ? " out" : ""}` }), words(token, 0, 0, size * 0.66, "on-disc"),
    isOut && svg("path", { d: `M${-size * 0.36} ${size * 0.36}L${size * 0.36} ${-size * 0.36}`, class: "struck" }));
}

/** In one order whoever is to move, so that a disc keeps its element. */
export const withTokens = (parts) => parts.filter(({ token }) => token).sort((a, b) => a.token.localeCompare(b.token));

/** The way that each disc came by, where the page keeps `trails`. */
export const trails = (width, { trails: all = [], players }) => svg("g", {}, [...all].map(([token, points]) =>
  svg("polyline", { points: points.join(" "), "stroke-width": width, class: `trail ${colourOf(token, players)}` })));

/** A place that one option leads to can be tapped. The option has its button too. */
export function targets(context, place) {
  const options = context.options.filter(({ mark }) => Array.isArray(mark));
  const alone = options.filter((option) => options.filter(({ mark }) => `${mark}` === `${option.mark}`).length === 1);
  const places = alone.map(({ mark }) => place(mark));
  return alone.map((option, n) => {
    const [cx, cy, most] = places[n];
    const r = Math.min(most, ...places.filter((_, other) => other !== n).map(([x, y]) => 0.46 * Math.hypot(x - cx, y - cy)));
    return svg("circle", { cx, cy, r, class: "target", "data-option": option.id, click: () => context.choose(option) });
  });
}
