// The host sets a game up: who plays, which rules, and with which pack.

import { editPack } from "./editor.js";
import { afterTheRest, askTheBox, download, typedField } from "./host.js";
import { button, byId, chooser, draw, element, keep, kept } from "./live.js";

const BOTS = { easy: "Easy bot", normal: "Bot", hard: "Hard bot" };
const PAPERS = [["a4", "A4"], ["letter", "Letter"]];

let offer = { games: [], unfinished: [] };
let form = null;

const sentence = (words) => words.charAt(0).toUpperCase() + words.slice(1);
const note = (words) => element("small", {}, words);
const without = (table, key) => Object.fromEntries(Object.entries(table).filter(([other]) => other !== `${key}`));
const suggestions = (id, values) => element("datalist", { id }, values.map((value) => element("option", { value })));
const chosen = () => ({ game: form.game, choices: form.choices });

export function openSetup(phone) {
  form = null;
  askTheBox("games", () => ({}), (reply) => {
    offer = reply;
    showSetup(phone);
  });
  phone.openPane("setup");
}

function ask(phone, details) {
  askTheBox("setup", details, (reply) => {
    const isAnother = reply.game !== form?.game;
    form = reply;
    showSetup(phone);
    if (isAnother) byId("setup").scrollTo(0, 0);
  });
}

/** `changes` is given the choices as they stand once the earlier changes are in. */
const change = (phone, changes) => ask(phone, () => ({ game: form.game, choices: { ...form.choices, ...changes(form.choices) } }));

function games(phone) {
  const resume = (saved) => askTheBox("resume", () => ({ saved }), () => phone.openPane("game"));
  return [
    element("p", {}, "Pick a game to play, to edit its pack or sheet, or to print."),
    offer.games.map(([game, title]) => button(`game ${game}`, title, () => ask(phone, () => ({ game })), { class: "group slim" })),
    offer.unfinished.length > 0 && element("h2", {}, "Or go on with one"),
    offer.unfinished.map(({ id, title, names, moves }) => button(`resume ${id}`, [title, note(`${names.join(", ")}; move ${moves}`)], () => resume(id), { class: "plain slim" })),
  ];
}

function seatRow(phone, { name, level }, seat) {
  const rename = (to) => change(phone, ({ names }) => ({ names: to ? { ...names, [seat]: to } : without(names, seat) }));
  const giveTo = (to) => change(phone, ({ bots, levels, names }) => ({
    bots: [...bots.filter((other) => other !== seat), ...(to ? [seat] : [])],
    levels: to ? { ...levels, [seat]: to } : levels,
    names: to ? without(names, seat) : names,
  }));
  const mayBeABot = form.seats.some((other, n) => n !== seat && !other.level);
  const person = [null, form.phones.includes(name) ? "On a phone" : "At the box"];
  return element("div", { class: "seat" },
    typedField(`Name in seat ${seat + 1}`, form.choices.names[seat] ?? "", rename, { placeholder: name, maxlength: 40, list: "names" }),
    chooser(element("span", { class: "unseen" }, `Seat ${seat + 1}`), level, [person, ...(mayBeABot ? form.levels : []).map((one) => [one, BOTS[one]])], giveTo));
}

function people(phone) {
  const { seats, phones, player_counts: counts, choices } = form;
  const seatFor = (name) => {
    const seat = seats.findIndex(({ level }, n) => !level && !choices.names[n]);
    const at = seat < 0 ? seats.length : seat;
    return counts.includes(Math.max(at + 1, seats.length)) && button(`seat ${name}`, `Give ${name} a seat`,
      () => change(phone, ({ names, bots }) => ({ players: Math.max(at + 1, seats.length), names: { ...names, [at]: name }, bots: bots.filter((n) => n !== at) })), { class: "plain slim" });
  };
  const left = phones.filter((name) => !seats.some((seat) => seat.name === name && !seat.level));
  return [
    chooser("Players", choices.players, counts.map((count) => [count, `${count}`]), (players) => change(phone, () => ({ players }))),
    seats.map((seat, n) => seatRow(phone, seat, n)), suggestions("names", form.names),
    left.map((name) => element("div", { class: "block" }, element("p", { class: "problem" }, `${name} has a phone here, but no seat.`), seatFor(name))),
  ];
}

function optionRow(phone, { id, label, about, value, values, takes_a_number: takesANumber }) {
  const set = (to) => change(phone, ({ options }) => ({ options: to ? { ...options, [id]: to } : without(options, id) }));
  const row = takesANumber ? element("label", { class: "setting" }, label, typedField(label, value, set, { list: `values-${id}` }), suggestions(`values-${id}`, values)) :
    chooser(label, value, values.map((one) => [one, one]), set);
  return element("div", {}, row, note(about));
}

function rules(phone) {
  const { choices, modes, dice, preset, presets, options, is_a_tool: isATool } = form;
  const explained = (label, now, all, changes) => all.length > 1 && element("div", {},
    chooser(label, now, all.map(([id]) => [id, sentence(id)]), (to) => change(phone, () => changes(to))), all.map(([id, about]) => note([element(id === now ? "strong" : "span", {}, `${sentence(id)}: `), about])));
  return [
    explained("Mode", choices.mode, modes, (mode) => ({ mode })),
    explained("Rules", preset, presets, (to) => ({ preset: to, options: {} })),
    !isATool && explained("Dice", choices.dice, dice, (to) => ({ dice: to })),
    isATool && element("div", {}, element("label", { class: "setting" }, "Title",
      typedField("Title", choices.title, (title) => change(phone, () => ({ title })), { maxlength: 40, list: "titles", placeholder: "Optional" })),
    suggestions("titles", form.titles), note("Records are kept by title")),
    options.length > 0 && element("details", {}, element("summary", {}, `Options (${options.length})`), element("div", { class: "block" }, options.map((option) => optionRow(phone, option)))),
  ];
}

function packs(phone) {
  const { game, choices, is_a_tool: isATool } = form;
  const [what, house] = isATool ? ["sheet", "Plain pad"] : ["pack", "House values"];
  const pack = form.packs.find(({ key }) => key === choices.pack);
  const pick = (key) => change(phone, () => ({ pack: key, ...(isATool && { options: {}, title: "" }) }));
  const edit = (isACopy) => () => afterTheRest(() => editPack(phone, { game, pack: form.choices.pack, is_a_copy: isACopy }, pick));
  return [
    chooser(isATool ? "Score sheet" : "Pack", choices.pack, [["", house], ...form.packs.map(({ key, name, problem }) => [key, problem ? `${name} (broken)` : name])], pick),
    !isATool && !pack && note("These are stand-ins. To play with your own set's values, edit a copy."),
    !pack?.problem && element("div", { class: "buttons" },
      button("copy", `Edit a copy of this ${what}`, edit(true), { class: "plain slim" }), pack?.is_own && button("edit", "Edit it", edit(false), { class: "plain slim" })),
    form.has_kit && element("div", { class: "buttons" },
      button("kit", isATool ? "Download a paper sheet" : "Download the print kit", () => download("kit", () => ({ ...chosen(), paper: kept("paper", "a4") }), `${game}.pdf`), { class: "plain slim" }),
      chooser("Paper", kept("paper", "a4"), PAPERS, (paper) => keep("paper", paper))),
  ];
}

function settings(phone) {
  const start = () => askTheBox("start", chosen, () => phone.openPane("game"));
  return [
    element("div", { class: "setting" }, element("strong", {}, form.title), button("games", "‹ Other games", () => openSetup(phone), { class: "plain slim" })),
    note(form.about), (form.is_a_tool ? [packs, people, rules] : [people, rules, packs]).map((part) => element("div", { class: "block widget" }, part(phone))),
    element("div", { class: "foot" },
      element("p", { class: "problem", "aria-live": "polite" }, sentence(form.problem)),
      button("begin", ["Start", form.puts_away && note(`${form.puts_away} is put away, and can be resumed`)], start, { class: form.problem ? "unavailable" : "pick" })),
  ];
}

export function showSetup(phone) {
  if (phone.pane === "setup") draw(byId("setup"), form ? settings(phone) : games(phone));
}
