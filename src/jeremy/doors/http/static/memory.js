// The graph and the list. Choosing a node narrows both to it.

import { api } from "./api.js";
import { button, card, dim, h, list, reporting, show } from "./dom.js";
import { graph } from "./graph.js";
import { exportAll, factRow, importFile, mergeNode, openMemory, restore, source } from "./memory-dialogs.js";
import { t } from "./words.js";

const PAGE = 20;
const KINDS = ["Person", "Place", "Event", "Topic", "Thing"];
const TYPING_MS = 200;

export function memory(signal) {
  const view = { q: "", node: null, offset: 0, speaker: "" };
  const drawing = h("div", { tabindex: -1 });
  const rows = h("div");
  let loading = new AbortController();
  let typing;

  // What the dialogs need of this page.
  const page = {
    get speaker() {
      return view.speaker || null;
    },
    refresh: () => go({ node: null }),
    choose: async (node) => {
      search.value = "";
      await go({ node, q: "" });
      drawing.focus({ preventScroll: true });
    },
  };

  async function go(changes) {
    Object.assign(view, { offset: 0 }, changes);
    loading.abort();
    loading = new AbortController();
    const options = (query) => ({ query, signal: AbortSignal.any([signal, loading.signal]) });
    const [found, shape] = await Promise.all([
      api("api/memory/memories", options({ ...view, limit: PAGE })),
      api(`api/memory/${view.node ? `nodes/${view.node}` : "graph"}`, options({ speaker: view.speaker, limit: 30 })),
    ]);
    drawRows(found);
    drawGraph(shape);
  }

  function drawRows({ total, memories }) {
    const row = (record) =>
      h("li", {}, button([record.content.slice(0, 300), source(record)], () => openMemory(record.id, page), "plain"));
    const step = (label, offset) =>
      h("button", { disabled: offset < 0 || offset >= total, onclick: () => go({ offset }) }, label);
    const range = t("showing", { first: view.offset + 1, last: view.offset + memories.length, total });
    show(
      rows,
      list(memories.map(row), t(view.q ? "no_match" : "no_memories")),
      total > PAGE &&
        h("div", { class: "row" }, step(t("previous"), view.offset - PAGE), dim(range), step(t("next"), view.offset + PAGE)),
    );
  }

  function drawGraph(shape) {
    const { node, facts, nodes } = shape;
    show(
      drawing,
      nodes.length ? graph(shape, drawing.clientWidth, view.node, page.choose) : dim(t("no_graph")),
      h("div", { class: "legend dim" }, KINDS.map((kind) => h("span", { class: kind }, t(`kind.${kind}`)))),
      node && [
        h("h3", {}, node.name),
        dim(t(`kind.${node.kind}`), ...node.aliases),
        list(facts.slice(0, 50).map((fact) => factRow(fact, page))),
        h("div", { class: "row" }, button(t("whole_graph"), () => page.choose(null)), button(t("merge"), () => mergeNode(node, page))),
      ],
    );
  }

  const field = (key, label) =>
    h("input", {
      type: "search",
      placeholder: label,
      "aria-label": label,
      oninput: ({ target }) => {
        clearTimeout(typing);
        view[key] = target.value.trim();
        typing = setTimeout(reporting(() => go({ node: null })), TYPING_MS);
      },
    });
  const search = field("q", t("search"));
  // The node that is shown may have gone with its memories.
  const again = () => go({ offset: view.offset }).catch((error) => error.name === "AbortError" || page.refresh());
  addEventListener("forgotten", reporting(again), { signal });
  reporting(go)({});
  return h(
    "div",
    { class: "cards" },
    card(t("graph"), drawing),
    card(
      t("memories"),
      h("div", { class: "row" }, search, field("speaker", t("private_of"))),
      rows,
      h(
        "div",
        { class: "row" },
        button(t("import"), () => importFile(page)),
        button(t("export"), exportAll),
        button(t("restore"), () => restore(page)),
      ),
      dim(t("export_what")),
    ),
  );
}
