// The table view: everything that is public, for a tablet or a TV.

import { keepAwake } from "./awake.js";
import { drawFace, keepTime, readClock, setClock, timesOf } from "./clock.js";
import { Stage } from "./fitting.js";
import { drawGuide } from "./guide.js";
import { followTheLastLook } from "./last-look.js";
import { byId, connect, draw, element, setText } from "./live.js";
import { showOverview } from "./overview.js";
import { picture, svg } from "./shapes.js";
import { drawWidgets } from "./widgets.js";

const NOTICE_MS = 7000;

let shown = null;
let noticeTimer;
/** What the tray held when the game last moved, or when the page opened on it: that is old news. */
let stale = {};

const tools = new Stage(byId("tools"), [2.6, 2, 1.5, 1.2, 1], (widgets) => drawWidgets(widgets, { whole: true }));
const wantedPane = () => ({ do: "open", pane: byId("guide").open ? "help" : "game" });
const send = connect("/table", show, wantedPane);

function showClock() {
  const clock = readClock();
  draw(byId("clock"), clock && drawFace(clock));
  const times = clock && timesOf(clock).rows.map(({ name, values, current }) =>
    element("li", { "aria-current": current && "true" }, element("span", {}, name), " ", element("strong", {}, shown?.overview?.is_over ? values[0] : values.at(-1))));
  draw(byId("times"), times);
}

function toolsInUse({ tray, game, rev }) {
  if (!shown && game !== undefined) stale = tray ?? {};
  if (shown && (game !== shown.game || rev !== shown.rev)) stale = shown.tray ?? {};
  const fresh = (name) => JSON.stringify(tray?.[name]) !== JSON.stringify(stale[name]) && tray?.[name];
  const [lying, drawn] = [fresh("lying"), fresh("drawn")];
  return [
    lying && { ...lying.widget, title: `${lying.name || "The box"} throws ${lying.dice}` },
    drawn && { type: "text", title: `Draw ${drawn.number}`, lines: drawn.lines },
  ].filter(Boolean);
}

/** The latest thing to copy to a real board, unless the game is showing it already. */
function toCopy({ lasting: [event] = [], overview, mode }) {
  const drawsItsOwnBoard = overview?.board || (mode === "referee" && overview.standings.length > 0);
  if (!event || drawsItsOwnBoard || event.widgets.some(({ type }) => type === "dice")) return [];
  if (event.widgets.some(({ title }) => title && overview.widgets.some((widget) => widget.title === title))) return [];
  const hasWords = event.widgets.some(({ type }) => type === "text");
  return hasWords ? event.widgets : [{ type: "text", title: "On your board", lines: [event.text] }, ...event.widgets];
}

function drawCode(rows) {
  const modules = rows.flatMap((row, y) => [...row].map((dark, x) => (dark === "1" ? `M${x} ${y}h1v1h-1z` : "")));
  return picture([-3, -3, rows.length + 6, rows.length + 6], "QR code of the address for phones", "code", svg("path", { d: modules.join("") }));
}

/** What the box tells the whole table, unless it was said before this page opened. */
function showNotice({ notice }) {
  if (!shown || !notice || JSON.stringify(notice) === JSON.stringify(shown.notice)) return;
  setText("notice", [notice.text, notice.why].filter(Boolean).join(". "));
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => setText("notice", ""), NOTICE_MS);
}

function show(state) {
  showNotice(state);
  followTheLastLook(shown, state, () => show(shown));
  const inUse = toolsInUse(state);
  setText("join", `Play on a phone: ${state.join?.replace("http://", "")}`);
  byId("teach").hidden = !state.title;
  byId("tools").hidden = !inUse.length;
  byId("welcome").hidden = Boolean(state.title || state.clock || inUse.length);
  draw(byId("code"), state.code && drawCode(state.code));
  setText("invitation", state.code ? "To play from a phone, scan the code." : "Phones join at the address below.");
  draw(byId("lessons"), drawGuide(state));
  if (state !== shown) setClock(state.clock);
  showClock();
  showOverview(state, { headline: state.headline ?? (state.complaint || "Start a game"), before: toCopy(state) });
  tools.show(inUse);
  document.body.dataset.at = state.title ? `${state.game} ${state.rev}` : "none";
  shown = state;
}

byId("teach").addEventListener("click", () => {
  byId("guide").showModal();
  send(wantedPane());
});
byId("taught").addEventListener("click", () => byId("guide").close());
byId("guide").addEventListener("close", () => send(wantedPane()));
addEventListener("resize", () => shown && show(shown));
keepTime(showClock, () => true);
keepAwake();
