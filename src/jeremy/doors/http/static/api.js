import { notify } from "./dom.js";
import { language, t } from "./words.js";

/** `json` is sent as the body, and `query` as the address's parameters. */
export async function request(path, { json, query, headers, ...options } = {}) {
  const given = Object.entries(query ?? {}).filter(([, value]) => value != null && value !== "");
  const response = await fetch(given.length ? `${path}?${new URLSearchParams(given)}` : path, {
    method: json || options.body ? "POST" : "GET",
    body: json && JSON.stringify(json),
    headers: { "X-Jeremy-Panel": "1", "Accept-Language": language, ...headers },
    ...options,
  }).catch((error) => {
    throw error.name === "AbortError" ? error : new Error(t("unreachable"));
  });
  if (response.ok) return response;
  if (response.status === 401) location.reload(); // The page's own address gives the sign-in form.
  const refusal = await response.json().catch(() => ({ error: t("unreachable") }));
  throw Object.assign(new Error(refusal.error), { status: response.status });
}

export const api = async (path, options) => (await request(path, options)).json();

/** Calls `draw` now, and again whenever the answer has changed, until the page is left. */
export async function watch(path, everyMs, signal, draw, { evenHidden = false } = {}) {
  let last;
  while (!signal.aborted) {
    try {
      const text = document.hidden && !evenHidden && last ? last : await (await request(path, { signal })).text();
      if (last === null) notify("");
      if (text !== last) draw(JSON.parse((last = text)));
    } catch (error) {
      if (signal.aborted || error.status === 404) return; // This Jeremy runs without that part.
      notify(error.message);
      last = null;
    }
    await new Promise((resolve) => setTimeout(resolve, everyMs));
  }
}
