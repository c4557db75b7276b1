// What a phone offers beside its question: why, a hint, corrections, redo and who rolls.

import { choose } from "./choices.js";
import { openEntry } from "./entry.js";
import { button, byId, chooser, draw, element } from "./live.js";

const PARTS = { why: "Why?", hint: "Hint", correct: "Correct" };
const ROLLERS = [["box", "The box"], ["table", "We do, with real dice"]];

function reasons({ state: { shown } }) {
  if (!shown.length) return element("p", {}, "Nothing needs a reason yet.");
  return element("ul", { class: "log" }, shown.map(([about, why]) => element("li", {}, about, " ", element("small", {}, why))));
}

function hint(phone) {
  const option = phone.state.options.find(({ id }) => id === phone.state.shown);
  if (!option) return element("p", {}, "Only the player who is asked gets a hint.");
  return [
    element("p", {}, `The bot would pick: ${[...option.group, option.label].join(" / ")}`),
    button("do it", "Do it", () => choose(phone, option)),
  ];
}

function fieldButton(phone, { id, label, value, choices }) {
  const find = ({ part, shown }) => (part === "correct" ? shown : []).filter((field) => field.id === id)
    .map((field) => ({ ...field, usual: field.value }))[0];
  const open = () => phone.tapCounts() && openEntry(phone, find, (to) => ({ do: "correct", field: id, value: to }));
  const now = choices.find(([choice]) => choice === value)?.[1] ?? `${value}`;
  return button(`field ${id}`, [element("span", {}, label), " ", element("strong", {}, now)], open, { class: "plain slim field" });
}

function corrections(phone) {
  const { shown, dice } = phone.state;
  return [
    !shown.length && element("p", {}, "No value can be corrected until this move is done."),
    shown.map((field) => fieldButton(phone, field)),
    dice && chooser("Who rolls", dice, ROLLERS, (to) => phone.move({ do: "dice", dice: to })),
  ];
}

const DRAW = { why: reasons, hint, correct: corrections };

export function showMenu(phone) {
  const { state } = phone;
  const offered = { why: state.status === "seated", hint: state.hints, correct: state.dice };
  const opener = (part) => button(part, PARTS[part], () => phone.send({ do: "show", part: state.part === part ? "" : part }),
    { class: "plain slim", "aria-expanded": `${state.part === part}` });
  draw(byId("menu"), Object.keys(PARTS).filter((part) => offered[part] || state.part === part).map(opener),
    state.redo && button("redo", "Redo", () => phone.move({ do: "redo" }), { class: "plain slim" }));
  draw(byId("part"), DRAW[state.part]?.(phone));
}
