// Making things fit a screen that nobody can scroll. No text goes below the page's own size.

import { draw, element } from "./live.js";

const SECONDS_A_PAGE = 8;
const LISTS = ["lines", "rows", "items", "cards", "faces", "hits", "sides", "dropped", "held", "tints"];

const overflows = (box) => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1;

/** Sets the largest of these sizes, in rem, at which all is in sight. False if there is none. */
export function shrinkToFit(box, sizes) {
  return sizes.some((size) => {
    box.style.fontSize = `${size}rem`;
    return !overflows(box);
  });
}

/** Drops children from the end until the rest are whole. */
export function dropWhatOverflows(box) {
  while (box.children.length > 1 && overflows(box)) box.lastChild.remove();
}

function halves(widget) {
  const lists = LISTS.filter((name) => widget[name]);
  const length = widget[lists[0]]?.length ?? 0;
  if (length < 2 || (widget.cards && widget.columns)) return null;
  const part = (...ends) => ({ ...widget, ...Object.fromEntries(lists.map((name) => [name, widget[name].slice(...ends)])) });
  return [part(0, Math.ceil(length / 2)), part(Math.ceil(length / 2))];
}

/** A box of widgets, as large as they will go. What cannot be shown at once takes turns. */
export class Stage {
  #pages = [];
  #kinds = "";
  #size = Infinity;
  #shown = "";
  #timer;

  constructor(box, sizes, drawAll) {
    Object.assign(this, { box, sizes, drawAll });
  }

  show(widgets) {
    const { box, sizes } = this;
    box.hidden = !widgets.length;
    const room = `${box.clientWidth} ${box.clientHeight}`;
    if (this.#shown === (this.#shown = JSON.stringify([room, widgets]))) return;
    clearInterval(this.#timer);
    // While the same things are on show they never grow again, or they would throb with each move.
    if (this.#kinds !== (this.#kinds = `${room} ${widgets.map(({ type }) => type)}`)) this.#size = Infinity;
    draw(box, this.drawAll(widgets));
    box.classList.remove("tight");
    const fits = shrinkToFit(box, sizes.filter((size) => size <= this.#size));
    this.#size = parseFloat(box.style.fontSize);
    if (fits) return;
    // A word is broken only now, and only if it is wider than its place.
    box.classList.toggle("tight", box.scrollWidth > box.clientWidth + 1);
    if (!overflows(box)) return;
    this.#pages = this.#inPages(widgets);
    let turns = 0;
    this.#turnTo(0);
    this.#timer = setInterval(() => this.#turnTo(++turns % this.#pages.length), SECONDS_A_PAGE * 1000);
  }

  #draw(widgets, footer) {
    draw(this.box, this.drawAll(widgets), footer && element("p", { class: "page-number" }, footer));
  }

  #turnTo(page) {
    this.#draw(this.#pages[page], this.#pages.length > 1 && `${page + 1} of ${this.#pages.length}`);
  }

  #inPages(widgets) {
    const fit = (some) => (this.#draw(some, "1 of 2"), !overflows(this.box));
    const inParts = (widget) => (!fit([widget]) && halves(widget)?.flatMap(inParts)) || [widget];
    const pages = [];
    for (const part of widgets.flatMap(inParts)) {
      if (pages.length && fit([...pages.at(-1), part])) pages.at(-1).push(part);
      else pages.push([part]);
    }
    return pages;
  }
}
