// A phone with no seat: asking for one, and what it can do meanwhile.

import { byId, draw, element } from "./live.js";
import { hostButtons } from "./more.js";

let wasIn = false;
let hasAsked = false;

function welcome({ status, playing }) {
  if (status === "waiting") return ["Someone at the box has to say yes."];
  if (status === "stranger") {
    return [wasIn ? "The box has removed this phone, or given its seat to another." : hasAsked && "The box said no."];
  }
  return [
    playing ? `${playing} is being played without you. You can ask for a seat in it.` :
      "You can have a seat once a game is set up. That is done on the box, or on the host's phone.",
    "The dice and the timer work without a seat.",
  ];
}

export function showDoor(phone) {
  const { status, playing, name } = phone.state;
  if (status === "waiting") hasAsked = true;
  if (status !== "stranger") wasIn = status !== "waiting";
  draw(byId("welcome"), welcome(phone.state).filter(Boolean).map((line) => element("p", {}, line)), status === "lobby" && hostButtons(phone));
  byId("join").hidden = !(status === "stranger" || (status === "lobby" && playing));
  if (document.activeElement !== byId("name")) byId("name").value ||= name ?? "";
}

export function listenToTheDoor(phone) {
  byId("join").addEventListener("submit", (event) => {
    event.preventDefault();
    phone.send({ do: "join", name: byId("name").value });
  });
}
