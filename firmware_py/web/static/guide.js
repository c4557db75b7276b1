// How to play, and the results that stay to be copied to a real board.

import { element } from "./live.js";
import { drawWidgets, smallIcon } from "./widgets.js";

export function drawGuide({ guide, players }) {
  if (!guide) return [];
  const lessons = guide.lessons.map(({ title, lines, widgets }) => element("section", { class: "lesson" },
    element("h2", {}, title), drawWidgets(widgets, { players }), lines.map((line) => element("p", {}, line))));
  const legend = guide.legend.length > 0 && element("section", { class: "lesson" }, element("h2", {}, "What the pictures mean"),
    element("ul", { class: "legend" }, guide.legend.map(([icon, meaning]) => element("li", {}, smallIcon(icon), meaning))));
  return [...lessons, legend];
}

export const drawLasting = ({ text, why, widgets }, players) => element("section", { class: "lasting" },
  element("p", {}, element("strong", {}, text)), drawWidgets(widgets, { players }), why && element("small", {}, why));
