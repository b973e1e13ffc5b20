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
     * @param {string} before What the field held, which goes if it was one of these.
     * @param {string} text
     */
    replace(before, text) {
      const others = all().filter((other) => other !== before && other !== text);
      store.put("formulas", { texts: text.trim() ? [text, ...others] : others });
    },
  };
}
