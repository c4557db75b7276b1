// An option or a submenu as a button: its label, its price, and what it does.

import { button, element } from "./live.js";
import { say } from "./taps.js";

const NARROW = { label: 12, aside: 24 };
const HALF = { label: 40, aside: 60 };

export const priceOf = ({ cost }) => cost.map(({ value, label }) => `${value} ${label}`).join(", ");

/** What has a price shows its whole text, unless a card in sight does. For any other option the rule is under Why. */
function asides(option) {
  const isForSale = option.cost.length > 0 && !option.stay && typeof option.mark !== "string";
  const text = isForSale ? option.detail || option.why : !option.unavailable && option.detail;
  return [text, option.unavailable].filter(Boolean);
}

const fits = ({ option, name }, room) => (option?.label ?? name).length <= room.label && (!option || asides(option).join("").length <= room.aside);

/** How many buttons go in a row, and the keys of those that need a whole one. */
export function widthsOf(entries) {
  const wide = entries.filter((entry) => !fits(entry, HALF)).map(({ key }) => key);
  const isNarrow = (entry) => fits(entry, NARROW) && !(entry.option && hasPreview(entry.option));
  return { wide, width: entries.length > 4 && entries.every(isNarrow) ? "thirds" : entries.length > wide.length + 1 ? "halves" : "whole" };
}

/** Words that already say what it does need no picture, unless it moves something. */
const hasPreview = (option) => option.previews && (!!option.mark || !(option.detail || asides(option).includes(option.why)));

/** A browser would sooner break "forward/right" inside a word than at its stroke. */
const breakable = (label) => label.split(/(\/)/).flatMap((part) => (part === "/" ? [part, element("wbr")] : part));

function face(label, isUsual, price, lines) {
  return [
    isUsual && element("span", { class: "star" }, "★ suggested "), breakable(label),
    price && [" ", element("small", { class: "price" }, `Costs ${price}`)], lines.map((line) => element("small", {}, line)),
  ];
}

const gone = (key, label, words) => button(key, words, () => say(`${label} is not on offer now.`), { class: "unavailable", "aria-disabled": "true" });

export function optionButtons(phone, { key, option, gone: isGone }, choose) {
  const { id, label, usual, unavailable, number, stay } = option;
  const words = face(number ? `${label}…` : label, usual && !unavailable && !isGone, priceOf(option), asides(option));
  if (isGone) return gone(key, label, words);
  const look = unavailable ? "unavailable" : usual ? "pick usual" : "pick";
  const pick = button(key, words, () => choose(phone, option), { class: look, "aria-disabled": !!unavailable && "true", "data-repeats": stay && "" });
  if (!hasPreview(option)) return pick;
  const showing = phone.state.preview?.option === id;
  const preview = button(`preview ${id}`, "Preview", () => phone.send({ do: "preview", option: showing ? "" : id }),
    { class: "plain", "aria-label": `Preview ${label}`, "aria-pressed": `${showing}` });
  return element("div", { class: "pair" }, pick, preview);
}

export function groupButton({ key, name, members, gone: isGone }, open) {
  if (isGone) return gone(key, name, `${name} ›`);
  const available = members.filter(({ unavailable }) => !unavailable);
  const usual = available.some((option) => option.usual);
  return button(key, face(`${name} ›`, usual, "", []), open, { class: !available.length ? "unavailable" : usual ? "group usual" : "group" });
}
