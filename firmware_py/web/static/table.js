// The table view: everything that is public, for a tablet or a TV.

import { byId, connect, element, setText, showLog } from "./live.js";
import { colourOf, drawScores, drawWidgets } from "./widgets.js";

// The board comes first, and long reading last.
const rank = ({ type, square }) => (type === "grid" || (type === "orbits" && !square) ? 0 : type === "text" ? 2 : 1);

connect("/table", (state) => {
  const { players = [], widgets = [], scores, roll, asked } = state;
  setText("title", state.title ? state.title + (state.house ? ", with house values" : "") : "Starboard");
  setText("headline", state.headline ?? "Start a game on the box");
  setText("join", `Play on a phone: ${state.join}`);
  byId("players").replaceChildren(...players.map(({ name, token }, seat) =>
    element("li", { "aria-current": seat === asked && "true" },
      seat === asked && "▶ ", element("span", { class: `token ${colourOf(token, players)}` }, token), name)));
  const boardsFirst = [...widgets].sort((a, b) => rank(a) - rank(b));
  byId("widgets").replaceChildren(...(scores ? drawScores(scores) : []), ...drawWidgets(boardsFirst, { players }));
  byId("roll").replaceChildren(...(roll ? drawWidgets([{ ...roll.dice, title: roll.text }], {}) : []));
  showLog(state.log);
});
