// Test my A* as a tab of Learn. All the rest of it is loaded when it is first shown.

import { element } from "../../../ui/dom.js";

/**
 * @param {import("../../../app/router.js").App} app
 * @param {import("../tab.js").Shared} shared
 * @returns {import("../tab.js").Tab}
 */
export function testingTab(app, shared) {
  const root = element("div", { class: "testing lab stack", hidden: true });
  /** @type {Promise<Omit<import("../tab.js").Tab, "root">> | undefined} */
  let loading;
  /** @type {Awaited<typeof loading>} */
  let loaded;
  /** The link's own fields stay in the address until the tab can say what it shows. @type {Record<string, string>} */
  let asked = {};
  // The grades outlast a reload, so they may be stored while the rest of this tab is not loaded.
  app.store.watch((name) => name === "grades-cleared" && app.store.write("graded", null, "sessionStorage"));
  return {
    root,
    fields: () => loaded?.fields?.() ?? asked,
    async enter(link) {
      asked = Object.fromEntries([...(link ?? [])].filter(([name]) => name !== "lang"));
      loading ??= import("./testing.js").then(({ createTesting }) => createTesting(root, app, shared));
      loaded = await app.notices.later(loading);
      if (!loaded) loading = undefined;
      loaded?.enter?.(link);
    },
  };
}
