// The last tab: hosting, records, and this phone's own switches.

import { keepAwake } from "./awake.js";
import { button, byId, draw, element, keep, kept } from "./live.js";

export const hostButtons = () => [];

function flipper(phone, name, label, then = () => {}) {
  const isOn = kept(name, true);
  const flip = () => {
    keep(name, !isOn);
    then();
    phone.redraw();
  };
  return button(name, [element("span", {}, label), " ", element("strong", {}, isOn ? "on" : "off")], flip, { class: "plain slim field" });
}

export function showMore(phone) {
  draw(byId("more"), hostButtons(phone),
    element("h2", {}, "This phone"),
    flipper(phone, "signals", "Sound and buzz at my turn"),
    flipper(phone, "stay-awake", "Keep the screen awake", keepAwake),
    element("h2", {}, "The box"),
    [["/history/players", "Records, by player and by title"], ["/history", "Past games"], ["/", "The table view"]]
      .map(([href, words]) => element("a", { href, target: "_blank" }, words)));
}
