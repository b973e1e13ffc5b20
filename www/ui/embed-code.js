// HTML for another page to paste.

/**
 * @param {string} tag
 * @param {Record<string, string | null | undefined>} attributes Those with no value are left out.
 */
export function markup(tag, attributes) {
  const escaped = (/** @type {string} */ value) => value.replaceAll("&", "&amp;").replaceAll('"', "&quot;");
  const written = Object.entries(attributes).map(([name, value]) => (value ? ` ${name}="${escaped(value)}"` : ""));
  return `<${tag}${written.join("")}></${tag}>`;
}
