// Chooses the page's language, and switches it.

import { language, loadTexts } from "./i18n.js";
import { markSeen, readLink } from "./link.js";
import { choose, setting } from "./settings.js";
import { element, reword } from "./ui/dom.js";
import { later } from "./ui/later.js";

export const languageButton = element("button", { class: "plain", onclick: switchLanguage });

/** @param {import("./i18n.js").Language} next */
async function useLanguage(next) {
  await loadTexts(next);
  document.documentElement.lang = language;
  languageButton.lang = language === "en" ? "th" : "en";
  languageButton.textContent = language === "en" ? "ไทย" : "English";
  reword();
}

/** The link's language, else the player's, else the browser's. */
export function usePreferredLanguage() {
  const wishes = [readLink().get("lang") ?? "", setting("language"), ...navigator.languages];
  const wish = wishes.find((wish) => /^(en|th)\b/i.test(wish)) ?? "en";
  return useLanguage(/^th/i.test(wish) ? "th" : "en");
}

function switchLanguage() {
  const next = language === "en" ? "th" : "en";
  choose("language", next);
  // Otherwise a link's language would win again on reload.
  markSeen(location.href.replace(/\blang=[\w-]*/, `lang=${next}`));
  later(useLanguage(next));
}
