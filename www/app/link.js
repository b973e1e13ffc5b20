// The page's address: #board=8,6,7/2,5,4/3,0,1&goal=spiral&view=learn&lang=th

/** @typedef {Record<string, string | number | null>} Fields */

/** The fields of the address. */
export const readLink = () => new URLSearchParams(location.hash.slice(1));

/**
 * The end of an address with these fields, leaving out the default goal.
 * @param {Fields} fields
 */
function hashOf(fields) {
  const kept = Object.entries(fields).filter(([, value]) => value !== null && value !== "ordered");
  const hash = kept.map(([name, value]) => `${name}=${String(value).replaceAll(" ", ",")}`).join("&");
  return hash && `#${hash}`;
}

/**
 * A link for someone else. It leaves out the page's query, which may hold a token.
 * @param {Fields} fields
 */
export const linkTo = (fields) => location.origin + location.pathname + hashOf(fields);

/**
 * The address that this page has with these fields.
 * @param {Fields} fields
 */
export const addressOf = (fields) => location.href.split("#")[0] + hashOf(fields);
