// A classic script, because modules don't load from file:// and so couldn't say so.
{
  /** @param {string} reason The id of the explanation to show. */
  const fail = (reason) => {
    for (const id of ["failure", reason]) document.getElementById(id)?.removeAttribute("hidden");
    document.getElementById("play")?.setAttribute("hidden", "");
  };

  if (location.protocol === "file:") {
    fail("failure-file");
  } else {
    import("./main.js")
      .then((main) => main.start())
      .catch((error) => {
        fail("failure-load");
        document.getElementById("failure-cause")?.append(String(error));
      });
  }
}
