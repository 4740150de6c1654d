// What every page does: the theme switch, and the Copy buttons.
document.addEventListener("click", async ({ target }) => {
  if (target.closest(".theme")) {
    const { dataset } = document.documentElement;
    const dark = dataset.theme ? dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
    dataset.theme = dark ? "light" : "dark";
  } else if (target.matches(".copy")) {
    const code = target.closest(".text").querySelector("code");
    try {
      await navigator.clipboard.writeText(code.textContent);
      target.textContent = "Copied";
    } catch {
      getSelection().selectAllChildren(code);
      target.textContent = "Selected";
    }
    setTimeout(() => (target.textContent = "Copy"), 1500);
  }
});
