// Talks to the judge. The token comes in the link's fragment, and stays in this origin's own storage.
export const connection = {
  storage: localStorage, // a site with several users takes sessionStorage, so that two links never mix
  noAnswer: "The judge does not answer. Is `judge serve` still running?",
};

export function takeToken() {
  const token = new URLSearchParams(location.hash.slice(1)).get("token");
  if (!token) return false;
  connection.storage.token = token;
  history.replaceState(null, "", location.pathname);
  return true;
}

export class Refusal extends Error {
  constructor(message, status = 0) {
    super(message);
    this.status = status;
  }
}

export async function ask(path, { method = "GET", body, ...options } = {}) {
  const headers = { Authorization: `Bearer ${connection.storage.token}`, "Content-Type": "application/json" };
  let response;
  try {
    response = await fetch(path, { method, headers, body: body && JSON.stringify(body), ...options });
  } catch (error) {
    throw error.name === "AbortError" ? error : new Refusal(connection.noAnswer);
  }
  if (response.ok) return response;
  const { error, hint } = await response.json().catch(() => ({ error: response.statusText || connection.noAnswer }));
  throw new Refusal([error, hint].filter(Boolean).join(" "), response.status);
}

export const view = async (path) => (await ask(`/views${path}`)).text();
export const call = async (method, path, body, options) => (await ask(`/api${path}`, { method, body, ...options })).json();

// The events of a run, as they arrive.
export async function* run(body, signal) {
  const response = await ask("/api/runs", { method: "POST", body: { ...body, html: true }, signal });
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  for (let rest = ""; ; ) {
    const { done, value } = await reader.read().catch(() => ({ done: true }));
    signal.throwIfAborted();
    if (done) throw new Refusal(connection.noAnswer);
    const lines = (rest + value).split("\n");
    rest = lines.pop();
    for (const event of lines.map((line) => JSON.parse(line))) {
      if (event.event === "error") throw new Refusal(event.error);
      yield event;
      if (event.event === "done") return;
    }
  }
}
