// A phone's messages go one at a time, so that each one counts once, or says why not.

const MOST_TRIES = 8;
const MOVES = ["answer", "undo", "redo", "correct", "dice"];

export class Outbox {
  #waiting = [];
  #serial = 0;
  #state = {};

  constructor(sendNow, say) {
    Object.assign(this, { sendNow, say });
  }

  /**
   * `done` is given what went wrong, or "". Without it, that is said on the page.
   * `whyNot` says what keeps a tap from meaning the same in a later state. While it has nothing,
   * the tap waits its turn and outlasts other players' moves. Any other tap is for the state on show.
   */
  post(message, { done = this.say, whyNot, repeats = false } = {}) {
    const words = JSON.stringify(message);
    const isAMove = MOVES.includes(message.do);
    if (isAMove && !repeats && this.#waiting.some((other) => other.words === words)) return this.say("That tap is still on its way.");
    const { game, rev } = this.#state;
    this.#waiting.push({ message: { game, rev, ...message }, words, isAMove, repeats, done, whyNot, tries: 0 });
    if (this.#waiting.length === 1) this.#sendNext();
  }

  /** Returns the message that this state answers, if there is one and it counted. */
  hear(state) {
    this.#state = state;
    const [sent] = this.#waiting;
    if (!sent || state.serial !== this.#serial) return null;
    const triesAgain = state.came_late && sent.whyNot && sent.tries < MOST_TRIES;
    const problem = state.came_late ? `That did not count: someone was just ahead of you. ${state.log?.[0]?.text ?? ""}` : state.complaint;
    if (!triesAgain) this.#waiting.shift().done(state.mistake ? "" : problem);
    this.#sendNext();
    return problem ? null : sent;
  }

  giveUp(why = "The connection broke. See whether your last tap counted.") {
    for (const { done } of this.#waiting.splice(0)) done(why);
  }

  #sendNext() {
    for (let next; (next = this.#waiting[0]); ) {
      const problem = next.whyNot?.(this.#state);
      const now = next.whyNot && { rev: this.#state.rev };
      next.tries += 1;
      if (!problem && this.sendNow({ ...next.message, ...now, serial: ++this.#serial }) !== false) return;
      this.#waiting.shift().done(problem || "That did not count: the box is out of reach.");
    }
  }
}
