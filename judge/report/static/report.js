// The report's long lists, its scoreboard, and the sheet that shows one submission.
const board = document.querySelector(".board");
const rows = board.tBodies[0];
const search = document.querySelector(".controls input");
const filters = [...document.querySelectorAll(".controls select")];
const sheet = document.querySelector(".sheet");
const sheetBody = sheet.querySelector(".sheet-body");

// Long lists

const excluded = new Set(); // rows of the scoreboard that do not match the search
const matching = (list) => [...list.children].filter((item) => !excluded.has(item));

function showFirst(list, count) {
  const items = matching(list);
  const shown = new Set(items.slice(0, count));
  for (const item of list.children) if (item.hidden === shown.has(item)) item.hidden = !item.hidden;
  const button = list.closest(".paged").lastElementChild;
  button.hidden = items.length <= count;
  button.lastElementChild.textContent = `${(items.length - count).toLocaleString("en")} left`;
  list.dataset.page = count;
}

function showMore(list) {
  const before = Number(list.dataset.page);
  showFirst(list, before + Math.max(100, before));
  matching(list)[before].querySelector("a, summary")?.focus({ preventScroll: true });
}

// The scoreboard

const FIRST_PAGE = Number(rows.dataset.page);
const folded = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
const searchable = new WeakMap();

function matches(row, words, tags) {
  if (!searchable.has(row)) {
    searchable.set(row, folded([row.dataset.find, ...[...row.cells].map((cell) => cell.textContent)].join(" ")));
  }
  const own = row.dataset.tags.split(" ");
  return tags.every((tag) => own.includes(tag)) && words.every((word) => searchable.get(row).includes(word));
}

function filter() {
  const words = folded(search.value).split(/\s+/).filter(Boolean);
  const tags = filters.map((select) => select.value).filter(Boolean);
  excluded.clear();
  for (const row of rows.rows) if (!matches(row, words, tags)) excluded.add(row);
  showFirst(rows, FIRST_PAGE);
  const [found, all] = [rows.rows.length - excluded.size, rows.rows.length].map((n) => n.toLocaleString("en"));
  document.querySelector(".matches").textContent = words.length || tags.length ? `${found} of ${all} match` : "";
}

function sortBy(heading) {
  const flipped = { ascending: "descending", descending: "ascending" }[heading.ariaSort];
  for (const other of heading.parentElement.cells) other.ariaSort = null;
  heading.ariaSort = flipped ?? heading.firstElementChild.dataset.first;
  const sign = heading.ariaSort === "ascending" ? 1 : -1;
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  const keyed = [...rows.rows].map((row) => {
    const cell = row.cells[heading.cellIndex];
    return { row, key: cell.dataset.sort ?? cell.textContent.trim(), numeric: "sort" in cell.dataset };
  });
  // Empty cells go last in either direction.
  keyed.sort((a, b) => !a.key - !b.key || sign * (a.numeric ? a.key - b.key : compare(a.key, b.key)));
  rows.replaceChildren();
  for (const { row } of keyed) rows.append(row);
  showFirst(rows, FIRST_PAGE);
}

// The sheet. The address names the open submission, so it can be linked to, and Back closes it.

function neighbour(step) {
  const links = matching(rows).flatMap((row) => [...row.querySelectorAll('a[href^="#s"]')]);
  const at = links.findIndex((link) => link.hash === location.hash);
  return at < 0 ? undefined : links[at + step];
}

function followAddress() {
  const stored = document.getElementById(location.hash.slice(1));
  if (stored?.localName !== "noscript") return sheet.close();
  sheetBody.innerHTML = stored.textContent;
  const opening = !sheet.open;
  if (opening) sheet.showModal();
  sheetBody.scrollTop = 0;
  for (const button of sheet.querySelectorAll("[data-step]")) {
    button.disabled = !neighbour(Number(button.dataset.step));
  }
  if (opening || !sheet.contains(document.activeElement) || document.activeElement.disabled) sheetBody.focus();
}

function openSubmission(link) {
  history[sheet.open ? "replaceState" : "pushState"](null, "", link.hash);
  followAddress();
}

function move(step) {
  const link = neighbour(step);
  if (link) openSubmission(link);
}

sheet.addEventListener("close", () => {
  if (!sheet.open && /^#s\d/.test(location.hash)) history.replaceState(null, "", location.href.split("#")[0]);
});
addEventListener("hashchange", followAddress);
for (const control of [search, ...filters]) control.addEventListener("input", filter);

document.addEventListener("click", (event) => {
  const { target } = event;
  const inRow = !target.closest("a") && target.closest(".board:not(.matrix) tbody tr");
  const link = inRow ? inRow.querySelector("th a") : target.closest("a");
  if (link && /^#s\d/.test(link.hash) && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    openSubmission(link);
  } else if (target === sheet || target.closest(".close")) sheet.close();
  else if (target.closest("[data-step]")) move(Number(target.closest("[data-step]").dataset.step));
  else if (target.closest(".more")) showMore(target.closest(".paged").querySelector("[data-page]"));
  else if (target.matches(".board thead button")) sortBy(target.parentElement);
});

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.target.matches("input, select")) return;
  if (sheet.open && (event.key === "j" || event.key === "k")) move(event.key === "j" ? 1 : -1);
  else if (!sheet.open && event.key === "/") {
    event.preventDefault();
    search.focus();
  }
});

// A toggle does not bubble, so it is caught on its way down.
document.addEventListener("toggle", ({ target }) => {
  const stored = target.querySelector(":scope > noscript");
  if (!stored) return;
  stored.outerHTML = stored.textContent;
}, true);

followAddress();
