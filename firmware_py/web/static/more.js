// The last tab: hosting, records, and this phone's own switches.

import { keepAwake } from "./awake.js";
import { download } from "./host.js";
import { button, byId, draw, element, keep, kept } from "./live.js";
import { openSetup } from "./setup.js";

export function hostButtons(phone) {
  const { host, would_host: isAsking } = phone.state;
  const labelled = (label, about) => [label, element("small", {}, about)];
  if (isAsking) return element("p", {}, "To make you the host, someone at the box has to pick Yes.");
  if (!host) return button("host", labelled("Ask to be the host", "To set up games, edit packs and print from this phone"), () => phone.send({ do: "host" }), { class: "group" });
  return [
    button("setup", labelled("Set up a game", "Also packs, score sheets and print kits"), () => openSetup(phone)),
    button("backup", labelled("Download a backup", "All saved games, hidden hands too. The table is told"), () => download("backup", () => ({}), "backup.starboard"), { class: "plain" }),
  ];
}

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
