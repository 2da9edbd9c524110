import { notify } from "./dom.js";
import { t } from "./words.js";

/** `json` is sent as the body, and `query` as the address's parameters. */
export async function request(path, { json, query, headers, ...options } = {}) {
  const given = Object.entries(query ?? {}).filter(([, value]) => value != null && value !== "");
  const response = await fetch(given.length ? `${path}?${new URLSearchParams(given)}` : path, {
    method: json || options.body ? "POST" : "GET",
    body: json && JSON.stringify(json),
    headers: { "X-Jeremy-Panel": "1", ...headers },
    ...options,
  }).catch((error) => {
    throw error.name === "AbortError" ? error : new Error(t("unreachable"));
  });
  if (response.ok) return response;
  const refusal = await response.json().catch(() => ({ error: t("unreachable") }));
  throw new Error(refusal.error);
}

export const api = async (path, options) => (await request(path, options)).json();

/** Calls `draw` now, and again whenever the answer has changed, until the page is left. */
export async function watch(path, everyMs, signal, draw) {
  let last;
  while (!signal.aborted) {
    try {
      const text = document.hidden && last ? last : await (await request(path, { signal })).text();
      if (last === null) notify("");
      if (text !== last) draw(JSON.parse((last = text)));
    } catch (error) {
      if (signal.aborted) return;
      notify(error.message);
      last = null;
    }
    await new Promise((resolve) => setTimeout(resolve, everyMs));
  }
}
