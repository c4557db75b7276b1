// A phone's options as buttons, and the submenu that it is in.

import { openEntry } from "./entry.js";
import { button, byId, draw, element } from "./live.js";

let path = [];

const isBelow = (option) => path.every((name, depth) => option.group[depth] === name);

/** A submenu stays open while the same seat is asked the same kind of thing. */
export function followTheQuestion(before, { kind, question, options = [] }) {
  if (kind !== before.kind) path = [];
  while (path.length && !options.some(isBelow)) path.pop();
  if (question !== before.question && !options.some((option) => isBelow(option) && option.stay)) path = [];
}

export function choose(phone, { id, number, stay, unavailable }) {
  if (unavailable) return;
  if (!number) {
    if (phone.move({ do: "answer", option: id }) && !stay) path = [];
  } else if (phone.tapCounts()) {
    const find = ({ options = [] }) => options.filter((option) => option.id === id && option.number)
      .map((option) => ({ ...option, usual: option.number.usual }))[0];
    openEntry(phone, find, (value) => ({ do: "answer", option: id, value }));
  }
}

function walkTo(phone, newPath) {
  if (!phone.tapCounts()) return;
  path = newPath;
  showChoices(phone);
}

function labelled(label, isUsual, ...asides) {
  const mark = isUsual && element("span", { class: "star", role: "img", "aria-label": "Suggested:" }, "★ ");
  return [mark, label, asides.filter(Boolean).map((aside) => element("small", {}, aside))];
}

function optionButtons(phone, option) {
  const { id, label, usual, unavailable, number } = option;
  const price = option.cost.map(({ value, label }) => `${value} ${label}`).join(", ");
  const words = labelled(number ? `${label}…` : label, usual && !unavailable, price && `Costs ${price}`, unavailable || option.detail, option.why);
  const look = unavailable ? "unavailable" : usual ? "pick usual" : "pick";
  const pick = button(`option ${id}`, words, () => choose(phone, option), { class: look, "aria-disabled": !!unavailable && "true" });
  if (!option.previews) return pick;
  const showing = phone.state.preview?.option === id;
  const verb = showing ? "Hide" : "Preview";
  const preview = button(`preview ${id}`, verb, () => phone.send({ do: "preview", option: showing ? "" : id }), { class: "plain", "aria-label": `${verb} ${label}` });
  return element("div", { class: "pair" }, pick, preview);
}

function groupButton(phone, name, options) {
  const available = options.filter(({ unavailable }) => !unavailable);
  const usual = available.some((option) => option.usual);
  const words = labelled(`${name} ›`, usual, !available.length && "Nothing here can be picked now");
  return button(`group ${name}`, words, () => walkTo(phone, [...path, name]), { class: !available.length ? "unavailable" : usual ? "group usual" : "group" });
}

function choices(phone) {
  const { scores, bot, options = [] } = phone.state;
  if (scores) return [button("again", "Play again", () => phone.move({ do: "again" }), { class: "pick" })];
  if (bot) return [button("hurry", "Hurry the bot", () => phone.move({ do: "hurry" }), { class: "plain" })];
  const here = options.filter(isBelow);
  const buttons = here.map((option) => {
    const name = option.group[path.length];
    if (name === undefined) return optionButtons(phone, option);
    const members = here.filter(({ group }) => group[path.length] === name);
    return members[0] === option && groupButton(phone, name, members);
  });
  return [path.length > 0 && button("back", `‹ ${path.join(" / ")}`, () => walkTo(phone, path.slice(0, -1)), { class: "plain" }), buttons];
}

export function showChoices(phone) {
  const list = byId("options");
  const focused = list.contains(document.activeElement) && document.activeElement.dataset.key;
  draw(list, choices(phone));
  if (!focused) return;
  const buttons = [...list.querySelectorAll("button")];
  const next = buttons.find((one) => one.dataset.key === focused) ?? list.querySelector(".usual") ?? buttons[0];
  (next ?? byId("headline")).focus({ preventScroll: true });
}
