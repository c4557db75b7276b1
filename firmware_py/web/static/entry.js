// The keypad, and the list for picking a value. Only its own player or the box's yes closes it.

import { button, byId, draw, range, setText } from "./live.js";
import { say } from "./taps.js";

const MOST_AS_BUTTONS = 12;
const MOST_DIGITS = 15;

let entry = null;

/**
 * `find` gives, from any state, what is being entered: its label, and its `number` or `choices`;
 * or else `unavailable`. `send` is given the value, and what to call with the outcome.
 */
export function openEntry(phone, find, send) {
  entry = { find, send, wanted: find(phone.state), problem: "", isSent: false };
  byId("typed").value = "";
  showEntry(phone);
  byId("entry").showModal();
}

export function showEntry({ state }) {
  if (!entry) return;
  entry.wanted = entry.find(state) ?? { ...entry.wanted, unavailable: "This is not on offer now" };
  drawEntry();
}

function close() {
  entry = null;
  byId("entry").close();
}

function hear(sent, problem) {
  if (entry !== sent) return say(problem);
  Object.assign(entry, { isSent: false, problem });
  problem ? drawEntry() : close();
}

function typedValue() {
  const typed = byId("typed").value.trim().replace("−", "-");
  if (!typed) return entry.wanted.usual;
  return /^[+-]?\d+$/.test(typed) ? Number(typed) : NaN;
}

function enter(value) {
  const { number, unavailable } = entry.wanted;
  if (unavailable || entry.isSent) return;
  if (number && !(number.least <= value && value <= number.most)) {
    entry.problem = `Give a whole number from ${number.least.toLocaleString("en")} to ${number.most.toLocaleString("en")}.`;
  } else {
    const sent = Object.assign(entry, { isSent: true });
    sent.send(value, (problem) => hear(sent, problem));
  }
  drawEntry();
}

function retype(change) {
  byId("typed").value = change(byId("typed").value);
  entry.problem = "";
  drawEntry();
}

function keypad({ least }) {
  const key = (name, label, change, more) => button(`key ${name}`, label, () => retype(change), { class: "plain", "data-repeats": "", ...more });
  const digit = (n) => key(n, `${n}`, (typed) => (typed + n).replace(/^(-?)0+(?=\d)/, "$1").slice(0, MOST_DIGITS));
  return [
    range(9).map((n) => digit(n + 1)),
    key("minus", "+/−", (typed) => (typed.startsWith("-") ? typed.slice(1) : `-${typed}`), { "aria-label": "Change the sign", disabled: least >= 0 && "" }),
    digit(0),
    key("erase", "Erase", (typed) => typed.slice(0, -1)),
  ];
}

function drawEntry() {
  const { label, detail, number, usual, unavailable } = entry.wanted;
  const count = number && number.most - number.least + 1;
  const isTyped = count > MOST_AS_BUTTONS;
  const choices = number && !isTyped ? range(count).map((n) => [number.least + n, `${number.least + n}`]) : entry.wanted.choices;
  setText("entry-label", label);
  setText("entry-problem", unavailable || entry.problem || detail || "");
  byId("entry-problem").className = unavailable || entry.problem ? "problem" : "";
  byId("typed").hidden = byId("enter").hidden = !isTyped;
  byId("typed").placeholder = usual;
  setText("enter", isTyped && !Number.isNaN(typedValue()) ? `Enter ${typedValue()}` : "Enter");
  byId("enter").disabled = !!unavailable;
  byId("keys").className = isTyped || choices.every(([, words]) => words.length < 8) ? "keys" : "list";
  draw(byId("keys"), isTyped ? keypad(number) : choices.map(([value, words]) =>
    button(`value ${value}`, words, () => enter(value), { class: value === usual ? "pick" : "plain", disabled: !!unavailable && "" })));
}

byId("entry-form").addEventListener("submit", (event) => {
  event.preventDefault();
  enter(typedValue());
});
byId("typed").addEventListener("input", () => retype((typed) => typed));
byId("cancel").addEventListener("click", close);
byId("entry").addEventListener("close", () => byId("entry").open || (entry = null));
