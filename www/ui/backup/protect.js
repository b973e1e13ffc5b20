// Once there is something worth keeping: asks the browser to keep it, or says that the browser won't.

import { loadWords, say } from "../../app/language.js";
import { button, row } from "../controls.js";
import { openDialog } from "../dialog.js";
import { byId, element, loadStyles } from "../dom.js";
import { isReminderDue, noteBackup } from "./reminder.js";

/** No feature shows this rule of Safari's, which every browser on an iPhone shares. It spares installed sites. */
const erasesIdleSites = () =>
  /^(?!.*Chrome\/).*AppleWebKit/.test(navigator.userAgent) && !matchMedia("(display-mode: standalone)").matches;

/** @param {import("../../app/router.js").App} app */
export async function protect(app) {
  const { store } = app;
  // Firefox asks the user, who needn't be asked again. The others decide by themselves, and may yet say yes.
  if (!store.get("safety").hasAsked || !/Firefox\//.test(navigator.userAgent)) {
    store.put("safety", { ...store.get("safety"), hasAsked: true });
    if (await navigator.storage?.persist?.()) return;
  }
  if (!erasesIdleSites() || !isReminderDue(store)) return;
  await Promise.all([loadStyles(new URL("backup.css", import.meta.url)), loadWords("controls", "backup")]);
  if (byId("backup-offer")) return;

  function dismiss() {
    noteBackup(store);
    offer.remove();
  }

  async function openBackup() {
    const part = await app.notices.later(import("./controls.js"));
    if (!part) return;
    dismiss();
    openDialog(say("backup"), part.backupPanel(app), element("p", { class: "quiet" }, say("orInstall")));
  }

  const offer = element(
    "section",
    { id: "backup-offer", class: "card", "aria-label": say("backup") },
    element("p", {}, say("willErase")),
    row(button(say("keepItSafe"), openBackup), button(say("notNow"), dismiss, "plain")),
  );
  document.querySelector("main")?.append(offer);
  app.notices.announce(say("willErase"));
}
