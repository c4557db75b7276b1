// Who goes first, and random teams.

import { button, byId, chooser, draw, element, range } from "./live.js";

const MOST_TEAMS = 8;

const added = [];
const leftOut = new Set();
let teams = 2;

export const drawLots = ({ lines, number }) => element("section", { class: "widget drawn", "data-key": `draw ${number}` },
  element("h2", {}, `Draw ${number}`), lines.map((line) => element("p", {}, line)));

export function showLots(phone) {
  const { tray } = phone.state;
  if (!tray) return;
  const names = [...new Set([...tray.names, ...added])];
  const among = names.filter((name) => !leftOut.has(name));
  const flip = (name) => {
    if (!leftOut.delete(name)) leftOut.add(name);
    showLots(phone);
  };
  const pickTeams = (count) => {
    teams = count;
    showLots(phone);
  };
  const tooFew = { disabled: among.length < 2 && "" };
  draw(byId("among"), names.map((name) => button(`among ${name}`, `${leftOut.has(name) ? "○" : "✓"} ${name}`, () => flip(name),
    { class: "plain slim", "aria-pressed": `${!leftOut.has(name)}` })));
  draw(byId("draws"),
    among.length < 2 && element("p", {}, "It takes two names or more."),
    chooser("Teams", teams, range(MOST_TEAMS - 1).map((n) => [n + 2, `${n + 2}`]), pickTeams),
    element("div", { class: "buttons" },
      button("first", "Who goes first", () => phone.send({ do: "lots", among }), tooFew),
      button("teams", "Make teams", () => phone.send({ do: "lots", among, teams }), tooFew)));
  draw(byId("drawn"), tray.drawn && drawLots(tray.drawn));
}

export function listenToTheLots(phone) {
  byId("name-form").addEventListener("submit", (event) => {
    event.preventDefault();
    const name = byId("another").value.trim();
    if (name) added.push(name);
    byId("another").value = "";
    showLots(phone);
  });
}
