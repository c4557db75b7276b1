// The host edits a pack or a score sheet, as a form or as text. The box checks every change.

import { askTheBox, typedField } from "./host.js";
import { button, byId, chooser, draw, element, keep, kept } from "./live.js";
import { say } from "./taps.js";

const LONGEST_BRIEF = 90;

/** Which pack it is, and what to do once it is saved. */
let source = null;
let form = null;
let isAsText = false;

const labelOf = (key) => (typeof key === "number" ? `Row ${key + 1}` : key.charAt(0).toUpperCase() + key.slice(1).replaceAll("-", " "));
const startsWith = (path, start) => start.every((key, depth) => path[depth] === key);
/** Work that is not saved yet outlives a reload. */
const draftName = () => `draft ${JSON.stringify(source.which)}`;

export function editPack(phone, which, saved) {
  [source, form, isAsText] = [{ which, saved }, null, false];
  const text = kept(draftName(), null);
  if (text) say("Your unsaved changes are back.");
  ask(phone, () => ({ text, path: [] }));
  phone.openPane("editor");
}

function ask(phone, details) {
  askTheBox("edit", () => ({ ...source.which, text: form?.text, path: form?.path, ...details() }), (reply) => {
    const before = form;
    form = reply;
    if (before && form.text !== before.text) keep(draftName(), form.text);
    isAsText ||= !form.entries;
    showEditor(phone);
    if (`${form.path}` !== `${before?.path}`) byId("editor").scrollTo(0, 0);
  });
}

const goTo = (phone, path) => ask(phone, () => ({ path }));

function leave(phone) {
  keep(draftName(), null);
  phone.openPane("setup");
}

function control(phone, path, label, { kind, value, choices, name }) {
  const set = (typed) => ask(phone, () => ({ edit: { do: "set", path, typed } }));
  const isWrong = { "aria-invalid": `${form.mistake?.path}` === `${path}` && "true" };
  if (kind === "section") {
    const brief = value.length > LONGEST_BRIEF ? `${value.slice(0, LONGEST_BRIEF)}…` : value;
    return button(`open ${path}`, [`${name || label} ›`, element("small", {}, brief)], () => goTo(phone, path), { class: "group slim" });
  }
  if (kind === "choice") return chooser(label, value, [...new Set([...choices, value])].map((one) => [one, one]), set);
  if (kind !== "lines") return element("label", { class: "setting" }, label, typedField(label, value, set, { inputmode: kind === "count" && "numeric", ...isWrong }));
  return element("label", {}, label, textArea(value, set, { rows: value.split("\n").length, ...isWrong }));
}

const textArea = (value, change, more) => element("textarea", {
  "data-key": value, wrap: "off", spellcheck: "false", autocapitalize: "off", autocorrect: "off", change: ({ target }) => change(target.value), ...more,
}, value);

function entryRow(phone, entry) {
  const [path, label] = [[...form.path, entry.key], labelOf(entry.key)];
  const remove = () => ask(phone, () => ({ edit: { do: "remove", path } }));
  const isWrong = form.mistake?.path && startsWith(form.mistake.path, path);
  return element("div", { class: isWrong ? "entry wrong" : "entry", "data-key": `entry ${path}` },
    element("div", { class: "inline" }, control(phone, path, label, entry),
      !entry.is_needed && button(`remove ${path}`, "×", () => confirm(`Remove ${entry.name || label}?`) && remove(), { class: "plain slim remove", "aria-label": `Remove ${entry.name || label}` })),
    element("p", { class: "problem" }, isWrong && form.mistake.problem), element("small", {}, entry.note));
}

function adder(phone) {
  const { path, adds, entries } = form;
  const add = (key) => ask(phone, () => ({ edit: { do: "add", path: [...path, key] } }));
  if (adds === "row") return button("add", "Add a row", () => add(entries.length), { class: "plain slim" });
  if (adds === "any key") return typedField("Add an entry", "", (key) => key && add(key), { placeholder: "Add an entry: type its key", "data-key": `add ${entries.length}` });
  return adds.length > 0 && chooser("Add", "", [["", "Pick what"], ...adds.map((key) => [key, labelOf(key)])], (key) => key && add(key));
}

function asForm(phone) {
  const { path, entries } = form;
  return [
    path.length > 0 && button("up", `‹ ${path.map(labelOf).join(" / ")}`, () => goTo(phone, path.slice(0, -1)), { class: "plain slim" }),
    entries.map((entry) => entryRow(phone, entry)), adder(phone),
  ];
}

const asText = (phone) => textArea(form.text, (text) => ask(phone, () => ({ text, path: [] })), { id: "source", "aria-label": "The pack as text" });

function showTheLine(line) {
  const [area, lines] = [byId("source"), form.text.split("\n")];
  const start = lines.slice(0, line - 1).reduce((sum, { length }) => sum + length + 1, 0);
  area.focus();
  area.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
  area.scrollTop = (area.scrollHeight * (line - 3)) / lines.length;
}

/** In the form a mistake stands under its own entry, and here only a way to it. */
function verdict(phone) {
  if (!form.mistake) return element("p", {}, "No mistakes.");
  const { problem, line, path = [] } = form.mistake;
  const isInSight = !isAsText && path.length > form.path.length && startsWith(path, form.path);
  if (isInSight) return element("p", { class: "problem" }, "There is a mistake, marked above.");
  const show = isAsText ? line && (() => showTheLine(line)) : `${path}` !== `${form.path}` && (() => goTo(phone, path.slice(0, -1)));
  return [
    isAsText && line && element("code", {}, `${line}: `, element("mark", {}, form.text.split("\n")[line - 1] ?? "")),
    element("p", { class: "problem" }, problem), show && button("show", "Show me", show, { class: "plain slim" }),
  ];
}

export function showEditor(phone) {
  if (phone.pane !== "editor") return;
  if (!form) return draw(byId("editor"), element("p", {}, "One moment…"));
  const save = () => askTheBox("save", () => ({ ...source.which, text: form.text }), ({ pack }) => {
    leave(phone);
    source.saved(pack);
    say(`Saved: ${pack}`);
  });
  const flip = () => {
    isAsText = !isAsText;
    ask(phone, () => ({}));
  };
  draw(byId("editor"), element("div", { class: "block body" }, isAsText ? asText(phone) : asForm(phone)),
    element("div", { class: "foot" }, element("div", { id: "verdict", class: "block", "aria-live": "polite" }, verdict(phone)),
      element("div", { class: "buttons" },
        button("discard", "Discard", () => (!kept(draftName(), null) || confirm("Throw these changes away?")) && leave(phone), { class: "plain slim" }),
        button("flip", isAsText ? "As form" : "As text", flip, { class: "plain slim" }),
        button("save", "Save", save, { class: form.mistake ? "unavailable slim" : "slim" }))));
}
