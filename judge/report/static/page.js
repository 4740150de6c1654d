// What every page does. Call decorate(element) after putting a result or a source into the page.
function decorate(root) {
  for (const code of root.querySelectorAll("code[data-language]:not(:has(.line))")) {
    const marked = new Set(code.dataset.marked?.split(" ").map(Number));
    code.innerHTML = highlightLines(code.textContent.replace(/\n$/, ""), code.dataset.language)
      .map((line, index) => `<span class="line${marked.has(index + 1) ? " marked" : ""}">${line}\n</span>`)
      .join("");
  }
}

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

decorate(document);
