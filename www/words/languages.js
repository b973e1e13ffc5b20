// Each language that has a folder here: its own name for itself, and the locale of its dates.
// Thai is model-translated.

/** @type {Record<string, { name: string, dates: string }>} */
export const LANGUAGES = {
  en: { name: "English", dates: "en-GB" },
  th: { name: "ไทย", dates: "th" },
};
