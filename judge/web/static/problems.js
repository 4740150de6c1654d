// The list of problems: searching and filtering.
export function problems(root) {
  const form = root.querySelector(".filters");
  const rows = [...root.querySelectorAll(".catalogue li[data-status]")];
  form.addEventListener("input", () => {
    const { words, difficulty, status } = Object.fromEntries(new FormData(form));
    const wanted = words.toLowerCase().split(/\s+/);
    for (const row of rows) {
      const { dataset } = row;
      row.hidden = !(
        wanted.every((word) => dataset.words.toLowerCase().includes(word)) &&
        (!difficulty || difficulty === dataset.difficulty) &&
        (!status || status.split(" ").includes(dataset.status))
      );
    }
    root.querySelector(".catalogue .empty").hidden = rows.some((row) => !row.hidden);
  });
}
