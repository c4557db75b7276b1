// What has just happened: the dice, and as many of the latest events as there is room for.

import { dropWhatOverflows, shrinkToFit } from "./fitting.js";
import { byId, draw, element, range } from "./live.js";
import { colourOf, drawWidgets } from "./widgets.js";

const LAST_LOOK_MS = 4000;
const LINES_BY_OLD_DICE = 4;
const MOST_LARGE_DICE = 3;

let told = null;
let fresh = 1;
let rolls = 0;
let lookUntil = 0;
let timer;

/** Events have no ids: the new ones are those before the place where the old list begins again. */
function countNew(news) {
  const goesOn = (from) => news.slice(from).every(({ text }, n) => n >= told.length || text === told[n].text);
  const from = news.findIndex((_, n) => told.length && goesOn(n));
  return from < 0 ? news.length : from;
}

export function showNews({ news = [], roll }, players) {
  const added = told ? countNew(news) : 0;
  if (added) fresh = added;
  if (roll && roll.at < added) [rolls, lookUntil] = [rolls + 1, Date.now() + LAST_LOOK_MS];
  told = news;
  // Dice that ended a turn are seen for a moment, and then go.
  const wait = lookUntil - Date.now();
  const lying = roll && (!roll.over || (wait > 0 && roll.at < LINES_BY_OLD_DICE)) && roll;
  clearTimeout(timer);
  if (lying?.over) timer = setTimeout(() => showNews({ news, roll }, players), wait + 10);
  const className = lying && lying.dice.faces.length > MOST_LARGE_DICE ? "many" : "";
  draw(byId("roll"), lying && element("div", { "data-key": `roll ${rolls}`, class: className }, drawWidgets([{ ...lying.dice, title: undefined }], {})));
  // Of what has just come, the loudest leads, ahead of any housekeeping that followed it.
  const lead = Math.max(news.findIndex(({ is_loud: isLoud }, n) => isLoud && n < fresh), 0);
  const order = range(news.length).sort((a, b) => (b === lead) - (a === lead));
  const explained = order.find((n) => news[n].why && n < fresh);
  const line = (n) => element("li", { class: `${n < fresh ? "fresh" : ""} ${colourOf(players[news[n].seat]?.token, players)}` },
    news[n].text, n === explained && element("small", {}, news[n].why));
  const log = byId("log");
  draw(log, order.slice(0, 1).map(line));
  if (!shrinkToFit(log, [1.25, 1])) log.querySelector("small")?.remove();
  log.append(...order.slice(1).map(line));
  dropWhatOverflows(log);
  // Dice need the line that says what they were for.
  if (lying && log.children.length <= order.indexOf(roll.at)) {
    if (log.children.length > 1) log.lastChild.remove();
    log.append(line(roll.at));
    dropWhatOverflows(log);
  }
}
