// A game on one screen: whose turn it is, the board, how each player stands, and the news.

import { counter } from "./cards.js";
import { Stage, shrinkToFit } from "./fitting.js";
import { withTheLastLook } from "./last-look.js";
import { byId, draw, element, setText } from "./live.js";
import { followMoves } from "./motion.js";
import { showNews } from "./news.js";
import { colourOf, drawWidgets, smallIcon } from "./widgets.js";

const PLACES = ["1st", "2nd", "3rd", "4th", "5th", "6th", "7th", "8th"];
const LONG_NAME = 12;

let players = [];
const stage = new Stage(byId("widgets"), [2.4, 2, 1.7, 1.45, 1.25, 1.1, 1], (widgets) => drawWidgets(widgets, { players, whole: true }));

const token = (letter) => element("span", { class: `token ${colourOf(letter, players)}`, "aria-hidden": "true" }, letter);

/** A longer name gets a wider card, up to a point. Past that it ends in an ellipsis. */
const widthFor = (name) => 4 + Math.min(Math.max(name.length, 6), LONG_NAME);

function drawPlayer({ name, token: letter }, seat, { asked, overview }) {
  const { value, unit, top, note, counters = [], place } = overview.standings[seat] ?? {};
  const leads = overview.leaders.includes(seat);
  const rank = place ? PLACES[place - 1] : leads && "Leads";
  const bar = top > 0 && element("progress", { value: Math.max(value, 0), max: top, "aria-hidden": "true" });
  return element("li", { class: colourOf(letter, players), "aria-current": seat === asked && "true" },
    element("p", { class: name.length > LONG_NAME ? "who long" : "who" }, token(letter), element("strong", { title: name }, name)),
    rank && element("p", { class: leads ? "rank leads" : "rank" }, leads && smallIcon("trophy"), rank),
    value !== undefined && element("p", { class: "score" }, element("strong", {}, `${value}`), " ", element("span", {}, unit)),
    element("ul", { class: "counters" }, note && element("li", { class: "note" }, note), counters.map(counter)),
    bar);
}

/** A board that is about square stands beside the rest, and a track lies across the top. */
function layoutFor(board, widgets) {
  if (board) return board.width > 2 * board.height ? "track" : "map";
  return widgets.length ? "cards" : players.length ? "scores" : "no-game";
}

export function showOverview(state, { headline = state.headline, before = [] } = {}) {
  const { asked, overview = { standings: [], leaders: [], widgets: [] } } = state;
  const { board } = overview;
  const widgets = [...before, ...withTheLastLook(overview.widgets)];
  players = state.players ?? [];
  const inFocus = players[asked] ?? (overview.is_over && overview.leaders.length === 1 && players[overview.leaders[0]]);
  Object.assign(document.body.dataset, { layout: layoutFor(board, widgets), players: players.length });
  byId("widgets").hidden = !widgets.length;

  byId("turn").className = inFocus ? colourOf(inFocus.token, players) : "";
  draw(byId("mover"), inFocus && (overview.is_over ? smallIcon("trophy") : token(inFocus.token)));
  setText("whose", overview.is_over ? "The game is over" : inFocus ? `${inFocus.name} to play` : state.title ?? "");
  setText("headline", headline);
  shrinkToFit(byId("banner"), [2.1, 1.8, 1.5, 1.25, 1]);
  setText("title", state.title ? state.title + (state.house ? ", house values" : "") : "Starboard");

  const { trails, slide } = followMoves(board, { ...state, players });
  draw(byId("board"), board && drawWidgets([{ ...board, title: undefined }], { players, asked, trails, whole: true }));
  slide(byId("board"));
  draw(byId("players"), players.map((player, seat) => drawPlayer(player, seat, { asked, overview })));
  byId("players").style.setProperty("--widths", players.map(({ name }) => `minmax(0, ${widthFor(name)}fr)`).join(" "));
  byId("players").style.fontSize = "";
  if (document.body.dataset.layout === "scores") shrinkToFit(byId("players"), [2.2, 1.8, 1.5, 1.25, 1]);
  stage.show(widgets);
  showNews(overview, players);
}
