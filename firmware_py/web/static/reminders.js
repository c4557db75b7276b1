// What stays on a phone until it is put away: a first-time tip, and a result to copy.

import { drawLasting } from "./guide.js";
import { button, byId, draw, element, keep, kept } from "./live.js";

const tipName = ({ title, mode, ask }) => JSON.stringify([title, mode, ask]);
const tipIsDue = (state) => state.tip && kept("tips", true) && !kept("tips-seen", []).includes(tipName(state));

const unread = ({ lasting = [] }) => lasting.filter(({ mark }) => !kept("lasting-read", []).includes(mark));

function putTipAway(state) {
  if (tipIsDue(state)) keep("tips-seen", [...kept("tips-seen", []), tipName(state)]);
}

function putLastingAway({ lasting = [] }) {
  if (lasting.length) keep("lasting-read", lasting.map(({ mark }) => mark));
}

/** Whoever answers has seen them. */
export function putRemindersAway(state) {
  putTipAway(state);
  putLastingAway(state);
}

export function showReminders({ state, redraw }) {
  const doing = (work) => () => (work(state), redraw());
  // A referee keeps the board itself, so there the news tells a result, and the Table tab draws it.
  const waiting = state.mode === "referee" ? [] : unread(state);
  draw(byId("lasting"), waiting.length > 0 && [
    element("div", { class: "block", tabindex: 0 }, waiting.map((event) => drawLasting(event, state.players))),
    button("read", "Got it", doing(putLastingAway), { class: "plain slim" }),
  ]);
  draw(byId("again"), state.lasting?.length > 0 && element("h2", {}, state.mode === "assist" ? "To copy to your board" : "Lately"), state.lasting?.map((event) => drawLasting(event, state.players)));
  draw(byId("tip"), !waiting.length && tipIsDue(state) && [element("p", {}, `Tip: ${state.tip}`),
    button("no tips", "No more tips", doing(() => keep("tips", false)), { class: "plain slim" })]);
}

export function tipSwitch({ redraw }) {
  const areOn = kept("tips", true);
  const flip = () => {
    keep("tips", !areOn);
    keep("tips-seen", []);
    redraw();
  };
  return button("tips", `First-time tips: ${areOn ? "on" : "off"}`, flip, { class: "plain slim" });
}
