// The host's requests to the box. They go in order, so that what was typed is in before Start or Save.

import { element, TOKEN } from "./live.js";
import { say } from "./taps.js";

const PATIENCE_MS = 120_000;

let last = Promise.resolve();

async function post(name, details) {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), PATIENCE_MS);
  const headers = { Authorization: `Bearer ${localStorage.getItem(TOKEN)}` };
  const response = await fetch(`/host/${name}`, { method: "POST", headers, body: JSON.stringify(details), signal: controller.signal })
    .catch(() => Promise.reject(new Error("That did not count: the box is out of reach.")));
  if (!response.ok) throw new Error((await response.json()).refused);
  return response;
}

/** `details` is called when this request's turn comes. A refusal is said on the page. */
function inTurn(name, details, use) {
  last = last.then(() => post(name, details())).then(use).catch(({ message }) => say(message));
}

export const afterTheRest = (work) => last.then(work);

export const askTheBox = (name, details, use) => inTurn(name, details, async (response) => use(await response.json()));

export function download(name, details, fileName) {
  say("The box is making the file…");
  inTurn(name, details, async (response) => {
    const href = URL.createObjectURL(await response.blob());
    element("a", { href, download: fileName }).click();
    setTimeout(() => URL.revokeObjectURL(href), PATIENCE_MS);
    say(`${fileName} goes to this phone's downloads.`);
  });
}

/** A line to type in, which tells `change` once it is left. */
export const typedField = (label, value, change, more = {}) => element("input", {
  "data-key": `${label} ${value}`, "aria-label": label, value, autocomplete: "off", change: ({ target }) => change(target.value.trim()), ...more,
});
