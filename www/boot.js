// A classic script in old syntax, so that it can say why where modules can't run.
{
  /** @param {string} reason The id of the explanation to show. */
  const explain = (reason) => {
    for (const part of document.querySelectorAll(`#failure, #${reason}`)) part.removeAttribute("hidden");
  };

  /** @param {string} reason */
  const fail = (reason) => {
    explain(reason);
    for (const game of document.querySelectorAll("#play")) game.setAttribute("hidden", "");
  };

  const linkedView = () => new URLSearchParams(location.hash.slice(1)).get("view") || "";
  const isFramed = () => linkedView() === "explorer";

  // The last of our needs to come: to Chrome in 111, to Firefox in 121, and to Safari in 16.4.
  const isNewEnough = () =>
    ["color: color-mix(in srgb, red, red)", "selector(:has(a))", "height: 1lh"].every((need) => CSS.supports(need));

  if (location.protocol === "file:") {
    fail("failure-file");
  } else {
    // It is still tried, as much may work, and the games stored here can then be exported.
    if (!isNewEnough()) explain("failure-old");
    // Or else the game's outline would show until that place has loaded.
    if (/^(lessons|real|learn)$/.test(linkedView())) {
      for (const game of document.querySelectorAll("#play")) game.setAttribute("hidden", "");
      for (const link of document.querySelectorAll(".top a"))
        link.setAttribute("aria-current", link.id === `to-${linkedView()}` ? "page" : "false");
    }
    const wasFramed = document.documentElement.classList.toggle("framed", isFramed());
    addEventListener("popstate", (event) => {
      if (isFramed() === wasFramed) return;
      event.stopImmediatePropagation();
      location.reload();
    });
    import("./main.js")
      .then((main) => (wasFramed ? main.startFrame() : main.start()))
      .catch((error) => {
        fail(isNewEnough() ? "failure-load" : "failure-old");
        for (const cause of document.querySelectorAll("#failure-cause")) cause.append(String(error));
      });
  }
}
