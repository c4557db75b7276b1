// Cards that a move showed and then turned back stay in sight for a moment, as on the box.

const LAST_LOOK_MS = 3500;

let showing = null;
let timer;

/** One from before this page opened is not shown, and the next move ends it. */
export function followTheLastLook(before, state, redraw) {
  const isNew = before?.game === state.game && state.last_look && state.last_look.mark !== before.last_look?.mark;
  if (!isNew && before?.rev === state.rev) return;
  clearTimeout(timer);
  showing = isNew ? state.last_look : null;
  if (showing) timer = setTimeout(() => ((showing = null), redraw()), LAST_LOOK_MS);
}

/** Its picture takes the place of the widget that has the same title. */
export const withTheLastLook = (widgets) => widgets.map((widget) => {
  const shown = showing?.widgets.find(({ title }) => title && title === widget.title);
  return shown ? { ...shown, title: `${shown.title}: a last look` } : widget;
});
