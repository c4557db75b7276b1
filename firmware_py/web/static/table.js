// The table view: everything that is public, for a tablet or a TV.

import { drawFace, keepTime, readClock, setClock, timesOf } from "./clock.js";
import { drawGuide, drawLasting } from "./guide.js";
import { byId, connect, draw, element, setText, showLog } from "./live.js";
import { drawLots } from "./lots.js";
import { colourOf, drawScores, drawWidgets } from "./widgets.js";

// The board comes first, and long reading last.
const rank = ({ type, square }) => (type === "grid" || (type === "orbits" && !square) ? 0 : type === "text" ? 2 : 1);

let shown = null;
/** What the tray held when the game last moved: that is old news. */
let stale = {};

const wantedPane = () => ({ do: "open", pane: byId("guide").open ? "help" : "game" });
const send = connect("/table", show, wantedPane);

function showClock() {
  const clock = readClock();
  draw(byId("clock"), clock && drawFace(clock));
  draw(byId("times"), clock && drawWidgets([timesOf(clock)], {}));
}

function showTools({ tray, game, rev }) {
  if (shown && (game !== shown.game || rev !== shown.rev)) stale = shown.tray ?? {};
  const fresh = (name) => JSON.stringify(tray?.[name]) !== JSON.stringify(stale[name]) && tray?.[name];
  const [lying, drawn] = [fresh("lying"), fresh("drawn")];
  const title = lying && `${lying.name || "The box"} throws ${lying.dice}`;
  draw(byId("tools"), lying && drawWidgets([{ ...lying.widget, title }], {}), drawn && drawLots(drawn));
}

function show(state) {
  const { players = [], widgets = [], lasting = [], scores, roll, asked } = state;
  setText("title", state.title ? state.title + (state.house ? ", with house values" : "") : "Starboard");
  setText("headline", state.headline ?? "Start a game on the box");
  setText("join", `Play on a phone: ${state.join}`);
  draw(byId("players"), players.map(({ name, token }, seat) =>
    element("li", { "aria-current": seat === asked && "true" },
      seat === asked && "▶ ", element("span", { class: `token ${colourOf(token, players)}` }, token), name)));
  const boardsFirst = [...widgets].sort((a, b) => rank(a) - rank(b));
  draw(byId("widgets"), scores && drawScores(scores), drawWidgets(boardsFirst, { players }));
  draw(byId("lasting"), lasting.slice(0, 1).map((event) => drawLasting(event, players)));
  draw(byId("roll"), roll && roll.text !== lasting[0]?.text && drawWidgets([{ ...roll.dice, title: roll.text }], {}));
  draw(byId("lessons"), drawGuide(state));
  byId("teach").hidden = !state.title;
  showLog(state.log);
  showTools(state);
  setClock(state.clock);
  showClock();
  shown = state;
}

byId("teach").addEventListener("click", () => {
  byId("guide").showModal();
  send(wantedPane());
});
byId("taught").addEventListener("click", () => byId("guide").close());
byId("guide").addEventListener("close", () => send(wantedPane()));
keepTime(showClock, () => true);
