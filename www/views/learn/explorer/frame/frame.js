// The explorer alone, for an iframe in someone's slides or notes. It stores nothing.

import { say } from "../../../../app/language.js";
import { readLink } from "../../../../app/link.js";
import { loadLibrary } from "../../../../engine/library.js";
import { byId, element, loadStyles } from "../../../../ui/dom.js";
import { linkFor, linkWithFormula } from "../../address.js";
import { loadLearnStyles, workbench } from "../../workbench.js";

/** @param {import("../../../../engine/client.js").Client} client */
export async function showFrame(client) {
  const [library] = await Promise.all([
    loadLibrary(),
    loadLearnStyles(),
    loadStyles(new URL("frame.css", import.meta.url)),
  ]);
  const whole = element("a", { class: "button plain", target: "_blank" }, say("openWhole"));
  const { subject, formula, explorer } = workbench(client, library, {
    onedit: () => explorer.enter?.(),
    onchange() {
      const { board, goal } = subject.position;
      whole.href = linkFor({ board, goal, view: "learn", ...explorer.fields?.(), lang: readLink().get("lang") });
    },
  });

  function open() {
    subject.openLink(readLink());
    explorer.enter?.(linkWithFormula((text) => formula.canRead(text)));
  }

  subject.fields.after(whole);
  byId("learn").append(subject.root, explorer.root);
  byId("learn").hidden = false;
  addEventListener("hashchange", open);
  open();
}
