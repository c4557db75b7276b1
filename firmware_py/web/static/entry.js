// The keypad, and the list for picking a value. Only its own player or the box's yes closes it.

import { button, byId, draw, range, setText } from "./live.js";

const MOST_AS_BUTTONS = 12;
const MOST_DIGITS = 15;

let entry = null;

/**
 * `find` gives, from any state, what is being entered: its label, and its `number` or `choices`;
 * or else `unavailable`. `message` makes the message that enters a value.
 */
export function openEntry(phone, find, message) {
  entry = { phone, find, message, wanted: find(phone.state), problem: "", serial: null };
  byId("typed").value = "";
  showEntry(phone);
  byId("entry").showModal();
}

export function showEntry({ state }) {
  if (!entry) return;
  if (entry.serial !== null && state.serial >= entry.serial) {
    entry.serial = null;
    entry.problem = state.came_late ? "Someone else was just ahead of you. Try again." : state.complaint;
    if (!entry.problem) return close();
  } else if (entry.serial !== null && !state.serial) {
    entry.serial = null;
    entry.problem = "The connection broke. See whether it counted before you enter it again.";
  }
  const found = entry.find(state);
  entry.wanted = found ?? { ...entry.wanted, unavailable: "This is not on offer now" };
  drawEntry();
}

function close() {
  entry?.phone.startTheGuard();
  entry = null;
  byId("entry").close();
}

function typedValue() {
  const typed = byId("typed").value.trim().replace("−", "-");
  if (!typed) return entry.wanted.usual;
  return /^[+-]?\d+$/.test(typed) ? Number(typed) : NaN;
}

function enter(value) {
  const { number, unavailable } = entry.wanted;
  if (unavailable || entry.serial !== null) return;
  if (number && !(number.least <= value && value <= number.most)) {
    entry.problem = `Give a whole number from ${number.least.toLocaleString("en")} to ${number.most.toLocaleString("en")}.`;
  } else {
    entry.serial = entry.phone.move(entry.message(value)) || null;
  }
  drawEntry();
}

function retype(change) {
  byId("typed").value = change(byId("typed").value);
  entry.problem = "";
  drawEntry();
}

function keypad({ least }) {
  // The tap that opened the keypad may be the first half of a double tap.
  const key = (name, label, change, more) => button(`key ${name}`, label, () => entry.phone.isPastTheGuard() && retype(change), { class: "plain", ...more });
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
byId("cancel").addEventListener("click", () => entry.phone.isPastTheGuard() && close());
byId("entry").addEventListener("close", () => byId("entry").open || (entry = null));
