// A phone's own dice tray.

import { button, byId, draw, element, setText } from "./live.js";
import { drawWidgets } from "./widgets.js";

function felt(phone, { lying, throws, favourites }) {
  if (!lying) return element("p", { class: "widget empty" }, "Pick dice below, or type a roll.");
  const { dice, widget, spelled } = lying;
  const hold = widget.faces.length > 1 && ((place, held) => phone.send({ do: "hold", place, held }));
  const isHolding = widget.held?.some(Boolean);
  const isFavourite = favourites.includes(dice);
  const [shown] = drawWidgets([{ ...widget, title: lying.throw > 1 ? `${dice}, throw ${lying.throw}` : dice }], { hold });
  // New dice tumble, which shows that there was a throw even when the same faces come up.
  shown.dataset.key = `throw ${throws}`;
  shown.classList.add("thrown");
  shown.append(element("p", { class: "spelled" }, spelled), element("small", {}, hold && "Tap a die to hold it."));
  return [
    shown,
    element("div", { class: "buttons" },
      button("rethrow", isHolding ? "Throw the rest" : "Throw again", () => phone.send({ do: "rethrow" }), { class: "pick" }),
      button("favour", `${isFavourite ? "★" : "☆"} Favourite`, () => phone.send({ do: "favour", dice, favourite: !isFavourite }),
        { class: "plain", "aria-pressed": `${isFavourite}` })),
  ];
}

function mistake({ mistake, complaint }) {
  if (!mistake) return [];
  const letters = [...mistake.typed];
  const at = mistake.position - 1;
  return [
    element("code", {}, letters.slice(0, at).join(""), element("mark", {}, letters[at] ?? " "), letters.slice(at + 1).join("")),
    ` Position ${mistake.position}: ${complaint}`,
  ];
}

export function showTray(phone) {
  const { tray } = phone.state;
  if (!tray) return;
  const throwing = (dice) => button(`throw ${dice}`, tray.favourites.includes(dice) ? `★ ${dice}` : dice, () => {
    phone.send({ do: "throw", dice });
    byId("dice").scrollTo(0, 0);
  }, { class: "group slim" });
  draw(byId("felt"), felt(phone, tray));
  draw(byId("mistake"), mistake(phone.state));
  byId("notation").ariaInvalid = `${!!phone.state.mistake}`;
  draw(byId("usual-dice"), tray.usual.map(throwing));
  draw(byId("own-dice"), tray.offered.length > 0 && [element("h2", {}, "Favourites and last rolls"), element("div", { class: "chips" }, tray.offered.map(throwing))]);
  const earlier = tray.lying?.earlier.map(([dice, outcome]) => `${dice}: ${outcome}`) ?? [];
  setText("earlier", earlier.length ? `Before: ${earlier.join("; ")}` : "");
}

export function listenToTheTray(phone) {
  byId("roll-form").addEventListener("submit", (event) => {
    event.preventDefault();
    phone.send({ do: "throw", dice: byId("notation").value });
  });
}
