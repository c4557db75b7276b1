// A socket to the box that comes back by itself, and the small pieces that both pages share.

const RECONNECT_MS = 1000;

/** An element. Strings become text nodes, so nothing that a player typed is ever markup. */
export function element(tag, attributes = {}, ...children) {
  const namespace = tag.startsWith("svg:") ? "2000/svg" : "1999/xhtml";
  const made = document.createElementNS(`http://www.w3.org/${namespace}`, tag.replace("svg:", ""));
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") made.addEventListener(name, value);
    else if (value !== undefined && value !== false) made.setAttribute(name, value);
  }
  made.append(...children.flat().filter((child) => child !== undefined && child !== false && child !== null));
  return made;
}

export const byId = (id) => document.getElementById(id);

/** Only when it differs, so that a screen reader does not say it again. */
export function setText(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

export function showLog(log = []) {
  byId("log").replaceChildren(
    ...log.map(({ text, why }) => element("li", {}, text, " ", element("small", {}, why))));
}

export function connect(path, show, greeting = () => null) {
  let socket;
  const send = (message) => socket.readyState === WebSocket.OPEN && socket.send(JSON.stringify(message));

  function open() {
    const mine = (socket = new WebSocket(`ws://${location.host}${path}`));
    mine.addEventListener("open", () => greeting() && send(greeting()));
    mine.addEventListener("message", ({ data }) => {
      const state = JSON.parse(data);
      if (mine !== socket || state.error) return;
      setText("offline", "");
      show(state);
    });
    mine.addEventListener("close", () => {
      if (mine !== socket) return;
      setText("offline", "The box is out of reach. The game is saved; trying again…");
      setTimeout(() => mine === socket && open(), RECONNECT_MS);
    });
  }

  // A phone that has slept can hold a dead socket without knowing it.
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) return;
    const old = socket;
    open();
    old.close();
  });
  open();
  return send;
}
