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

/**
 * @param {"replaceState" | "pushState"} way
 * @param {string} address
 */
function change(way, address) {
  try {
    history[way]("seen", "", address);
  } catch {
    // Safari refuses after about a hundred in half a minute. The address then lags, and the page goes on.
  }
}

/** @param {Fields} fields */
const inSameLanguage = (fields) => addressOf({ ...fields, lang: readLink().get("lang") });

/** @param {string} address */
export const markSeen = (address) => change("replaceState", address);

/**
 * Changes the address without opening it.
 * @param {Fields} fields
 */
export const showLink = (fields) => markSeen(inSameLanguage(fields));

/**
 * The same, as a new entry of the browser's history.
 * @param {Fields} fields
 */
export const pushLink = (fields) => change("pushState", inSameLanguage(fields));

/** Whether the address was opened before, and came back by a reload or the browser's Back. */
export const isRevisit = () => history.state === "seen";
