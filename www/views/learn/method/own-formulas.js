// The formulas that the user has typed. One from a link or an example is not among them until it is changed.

/** @param {import("../../../app/store/store.js").Store} store */
export function ownFormulas(store) {
  /** The text that is being changed, and the other formulas as they were when the edit began. */
  let edit = { last: "", untouched: all() };

  /** @returns {string[]} The latest first. */
  function all() {
    const { texts } = store.get("formulas");
    return Array.isArray(texts) ? texts.map(String) : [];
  }

  return {
    all,
    /**
     * Begins an edit, which changes one formula alone, whatever texts it passes through.
     * @param {string} shown What the field holds, which is that formula if it is one of these.
     */
    begin(shown) {
      edit = { last: shown, untouched: all().filter((other) => other !== shown) };
    },
    /** @param {string} text What the field holds after a key. */
    keep(text) {
      const others = all().filter((other) => other !== text && (other !== edit.last || edit.untouched.includes(other)));
      store.put("formulas", { texts: text.trim() ? [text, ...others] : others });
      edit.last = text;
    },
  };
}
