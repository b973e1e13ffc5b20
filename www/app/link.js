// The page's address: #board=8,6,7/2,5,4/3,0,1&goal=spiral&view=learn&lang=th

/** The fields of the address. */
export const readLink = () => new URLSearchParams(location.hash.slice(1));

/**
 * The address with these fields, leaving out the default goal.
 * @param {Record<string, string | number | null>} fields
 */
export function linkTo(fields) {
  const kept = Object.entries(fields).filter(([, value]) => value !== null && value !== "ordered");
  const hash = kept.map(([name, value]) => `${name}=${String(value).replaceAll(" ", ",")}`).join("&");
  return location.href.split("#")[0] + (hash && `#${hash}`);
}

/**
 * Changes the address without opening it.
 * @param {Record<string, string | number | null>} fields
 */
export const showLink = (fields) => markSeen(linkTo(fields));

/** @param {string} address */
export const markSeen = (address) => history.replaceState("seen", "", address);

/** Whether the address was opened before, and came back by a reload or the browser's Back. */
export const isRevisit = () => history.state === "seen";
