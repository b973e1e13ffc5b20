// Follow along, and the search that it starts.

import { say } from "../../app/language.js";
import { activity } from "../../ui/activity.js";
import { button } from "../../ui/controls.js";
import { setText } from "../../ui/dom.js";

/**
 * @import { Words } from "../../app/language.js"
 * @import { Rust } from "../../engine/types.js"
 */

/** @param {import("./session.js").Session} session */
export function searching(session) {
  const search = activity(() => session.stop());
  const resume = button("", () => session.edit((real) => real.seek(session.view.stage?.position ?? 0)));
  return {
    activity: search.root,
    /** Goes back to the steps that were left. */
    resume,
    /**
     * @param {Rust.Position | null} position
     * @param {Words | null} [news] To be said at the first step.
     */
    start(position, news = null) {
      if (session.isWaiting || !position || position.isSolved) return;
      search.say(say("searching"));
      session.search(position, search.onprogress, news);
      search.root.querySelector("button")?.focus({ preventScroll: true });
    },
    show() {
      const { stage } = session.view;
      search.root.hidden = !session.isSearching;
      resume.hidden = !stage;
      if (stage) setText(resume, say("backToStep", { step: Math.min(stage.made + 1, stage.pushes) }));
    },
  };
}
