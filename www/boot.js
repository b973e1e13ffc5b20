// A classic script, because modules don't load from file:// and so couldn't say so.
{
  /** @param {string} reason The id of the explanation to show. */
  const fail = (reason) => {
    for (const id of ["failure", reason]) document.getElementById(id)?.removeAttribute("hidden");
  };

  if (location.protocol === "file:") {
    fail("failure-file");
  } else {
    // The rest of the page uses both as it loads.
    Promise.all([
      import("./engine.js").then((engine) => engine.loadGame()),
      import("./language.js").then((language) => language.usePreferredLanguage()),
    ])
      .then(() => import("./main.js"))
      .then((main) => main.start())
      .catch((error) => {
        fail("failure-load");
        document.getElementById("failure-cause")?.append(String(error));
      });
  }
}
