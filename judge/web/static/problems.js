// The list of problems: searching and filtering.
export function problems(root) {
  const form = root.querySelector(".filters");
  const topics = [...root.querySelectorAll(".topic")];
  form.addEventListener("input", () => {
    const { words, difficulty, status } = Object.fromEntries(new FormData(form));
    const wanted = words.toLowerCase().split(/\s+/);
    const matches = ({ dataset }) =>
      wanted.every((word) => dataset.words.toLowerCase().includes(word)) &&
      (!difficulty || difficulty === dataset.difficulty) &&
      (!status || dataset.states.split(" ").includes(status));
    for (const topic of topics) {
      const rows = [...topic.querySelectorAll("li")];
      for (const row of rows) row.hidden = !matches(row);
      topic.hidden = rows.every((row) => row.hidden);
    }
    root.querySelector(".no-match").hidden = topics.some((topic) => !topic.hidden);
  });
}
