// The explorer alone, for an iframe in someone's slides or notes. It stores nothing.

import { say } from "../../../../app/language.js";
import { readLink } from "../../../../app/link.js";
import { loadLibrary } from "../../../../engine/library.js";
import { byId, element, loadStyles } from "../../../../ui/dom.js";
import { patch } from "../../../../ui/patch.js";
import { linkFor, readLearnLink } from "../../address.js";
import { subjectForm } from "../../subject.js";
import { loadLearnStyles, Workbench } from "../../workbench.js";
import { explorerTab } from "../explorer.js";

/** @param {import("../../../../engine/client.js").Client} client */
export async function showFrame(client) {
  const [library] = await Promise.all([
    loadLibrary(),
    loadLearnStyles(),
    loadStyles(new URL("frame.css", import.meta.url)),
  ]);
  const top = element("div", { class: "learn-top" });
  const bench = new Workbench(library, show);
  const explorer = explorerTab(client, { bench, onchange: render });

  function render() {
    const [summary, form] = subjectForm(bench, { hasMethod: true });
    const href = linkFor({
      ...bench.boardFields(),
      view: "learn",
      ...explorer.fields?.(),
      lang: readLink().get("lang"),
    });
    patch(top, summary, form, element("a", { class: "button plain", target: "_blank", href }, say("openWhole")));
  }

  /** @param {URLSearchParams} [link] */
  function show(link) {
    explorer.enter?.(link);
    render();
  }

  function open() {
    const link = readLearnLink(bench);
    bench.openBoard(link);
    bench.openMethod(link);
    show(link);
  }

  byId("learn").append(top, explorer.root);
  byId("learn").hidden = false;
  addEventListener("hashchange", open);
  open();
}
