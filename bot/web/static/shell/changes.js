// A game's state comes whole after `watch`, and from then on as changes. `bot/play/questions/changes.py` writes them.

/**
 * Returns a function to call with each message of one topic. It passes on whole states only.
 * @param {(state: any) => void} onState
 */
export function withChangesMerged(onState) {
  /** @type {any} */
  let state;
  /** @param {any} message */
  return ({ turnsKept, ...fields }) => {
    if (turnsKept === undefined) state = fields;
    else if (state) state = { ...state, ...fields, turns: [...state.turns.slice(0, turnsKept), ...fields.turns] };
    // A change that comes first was meant for the page before this one. The whole state follows it.
    if (state) onState(state);
  };
}
