// HTML for another page to paste.

/**
 * @param {string} tag
 * @param {Record<string, string | null>} attributes A null is left out.
 */
export function markup(tag, attributes) {
  const escaped = (/** @type {string} */ value) => value.replaceAll("&", "&amp;").replaceAll('"', "&quot;");
  const written = Object.entries(attributes).map(([name, value]) =>
    value === null ? "" : ` ${name}="${escaped(value)}"`,
  );
  return `<${tag}${written.join("")}></${tag}>`;
}
