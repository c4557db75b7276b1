// A socket to the box that comes back by itself, and the small pieces that both pages share.

const BEAT_MS = 1000;
const SILENT_BEATS_TO_GIVE_UP = 4;
const PING = { do: "ping" };

/** An element. Strings become text nodes, so nothing that a player typed is ever markup. */
export function element(tag, attributes = {}, ...children) {
  const namespace = tag.startsWith("svg:") ? "2000/svg" : "1999/xhtml";
  const made = document.createElementNS(`http://www.w3.org/${namespace}`, tag.replace("svg:", ""));
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") made[`on${name}`] = value;
    else if (value !== undefined && value !== false) made.setAttribute(name, value);
  }
  made.append(...present(children));
  return made;
}

const present = (children) => children.flat(3).filter((child) => child || child === 0);
const isLike = (old, fresh) => old.nodeName === fresh.nodeName &&
  ["data-key", "style"].every((name) => old.getAttribute?.(name) === fresh.getAttribute?.(name));

/** Changes only what differs, so that focus, scrolling and a finger on a button all survive. */
export function draw(parent, ...children) {
  const wanted = present(children).map((child) => (child instanceof Node ? child : new Text(child)));
  wanted.forEach((fresh, place) => {
    const old = parent.childNodes[place];
    if (!old) parent.append(fresh);
    else if (!isLike(old, fresh)) old.replaceWith(fresh);
    else if (old instanceof Element) update(old, fresh);
    else if (old.data !== fresh.data) old.data = fresh.data;
  });
  while (parent.childNodes.length > wanted.length) parent.lastChild.remove();
}

function update(old, fresh) {
  for (const name of old.getAttributeNames()) if (!fresh.hasAttribute(name) && name !== "open") old.removeAttribute(name);
  for (const { name, value } of fresh.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  for (const handler of ["onclick", "onchange", "oninput", "onsubmit"]) old[handler] = fresh[handler];
  draw(old, [...fresh.childNodes]);
}

export const button = (key, label, click, attributes = {}) =>
  element("button", { type: "button", "data-key": key, click, ...attributes }, label);

export const range = (length) => Array.from({ length }, (_, n) => n);

/** A labelled list to pick from. Each choice is a value and its words. */
export function chooser(label, now, choices, pick) {
  const key = JSON.stringify([label.textContent ?? label, now, choices]);
  return element("label", { class: "setting" }, label, " ",
    element("select", { "data-key": key, change: ({ target }) => pick(choices[target.selectedIndex][0]) },
      choices.map(([value, words]) => element("option", { selected: value === now && "" }, words))));
}

/** What this browser keeps between visits. */
export const kept = (name, otherwise) => JSON.parse(localStorage.getItem(name)) ?? otherwise;
export const keep = (name, value) => localStorage.setItem(name, JSON.stringify(value));

/** Windows of one browser share its storage, so the simulator numbers its phones: join#2. */
export const TOKEN = `token${location.hash}`;

export const byId = (id) => document.getElementById(id);

/** Only when it differs, so that a screen reader does not say it again. */
export function setText(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

export function showLog(log = []) {
  draw(byId("log"), log.map(({ text, why }) => element("li", {}, text, " ", element("small", {}, why))));
}

/**
 * A cut link closes no socket, so the page pings, and gives up on a box that stays silent.
 * It says so in #offline, and calls `lost`. Returns `send`, which gives false with no link.
 */
export function connect(path, show, greeting = () => null, lost = () => {}) {
  let socket = null;
  let silentBeats = 0;
  const send = (message) => socket?.readyState === WebSocket.OPEN && socket.send(JSON.stringify(message));

  function drop() {
    if (socket) socket.onopen = socket.onmessage = socket.onclose = null;
    socket?.close();
    socket = null;
  }

  function giveUp() {
    drop();
    setText("offline", "The box is out of reach. The game is saved; trying again…");
    lost();
  }

  function open() {
    drop();
    silentBeats = 0;
    let isServed = false;
    socket = new WebSocket(`ws://${location.host}${path}`);
    socket.onopen = () => {
      const hello = greeting();
      if (hello) send(hello);
      send(PING);
    };
    socket.onclose = giveUp;
    socket.onmessage = ({ data }) => {
      const state = JSON.parse(data);
      isServed ||= !state.pong;
      if (isServed) silentBeats = 0;
      if (state.error) lost(state.error);
      if (state.pong || state.error) return;
      setText("offline", "");
      show(state);
    };
  }

  // Beats are counted, not timed, so a page that was itself held up does not blame the box.
  setInterval(() => {
    if (socket && ++silentBeats >= SILENT_BEATS_TO_GIVE_UP) giveUp();
    if (socket) send(PING);
    else if (!document.hidden) open();
  }, BEAT_MS);
  // A phone that has slept can hold a dead socket without knowing it.
  document.addEventListener("visibilitychange", () => document.hidden || open());
  open();
  return send;
}
