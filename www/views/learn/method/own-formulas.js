// The formulas that the user has typed. One from a link or an example is not among them until it is changed.

/** @param {import("../../../app/store/store.js").Store} store */
export function ownFormulas(store) {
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
     * @returns {(text: string) => void} For each key.
     */
    edit(shown) {
      let last = shown;
      const untouched = all().filter((other) => other !== shown);
      return (text) => {
        const others = all().filter((other) => other !== text && (other !== last || untouched.includes(other)));
        store.put("formulas", { texts: text.trim() ? [text, ...others] : others });
        last = text;
      };
    },
  };
}
