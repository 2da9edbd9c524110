// The graph and the list. Choosing a node narrows both to it, and a search moves to the node that it names.

import { api } from "./api.js";
import { backups } from "./backups.js";
import { button, card, dim, h, list, notify, reporting, show } from "./dom.js";
import { graph, nameOf } from "./graph.js";
import { exportAll, factRow, importFile, mergeNode, openMemory, source } from "./memory-dialogs.js";
import { t } from "./words.js";

const PAGE = 20;
const [FIRST_NODES, MOST_NODES] = [30, 200];
const KINDS = ["Person", "Place", "Event", "Topic", "Thing"];
const TYPING_MS = 200;

export function memory(signal) {
  const view = { q: "", node: null, offset: 0, speaker: "", nodes: FIRST_NODES };
  const drawing = h("div", { tabindex: -1 });
  const rows = h("div");
  let loading = new AbortController();
  let typing;

  // What the dialogs need of this page.
  const page = {
    get speaker() {
      return view.speaker || null;
    },
    // The node that is shown may have gone with its memories.
    refresh: () => go({}).catch((error) => error.name === "AbortError" || go({ node: null, offset: 0 })),
    choose: async (node) => {
      notify("");
      search.value = "";
      await go({ node, q: "", offset: 0, nodes: FIRST_NODES });
      drawing.focus();
    },
  };

  async function go(changes) {
    const { q, node, offset, speaker, nodes } = Object.assign(view, changes);
    loading.abort();
    loading = new AbortController();
    const current = AbortSignal.any([signal, loading.signal]);
    const get = (path, query) => api(`api/memory/${path}`, { query: { speaker, ...query }, signal: current });
    const found = await get("memories", { q, node, offset, limit: PAGE });
    if (offset && offset >= found.total) return go({ offset: offset - PAGE });
    drawRows(found);
    const middle = node ?? found.named[0]?.id;
    drawGraph(await get(middle ? `nodes/${middle}` : "graph", { limit: nodes }));
  }

  function drawRows({ total, memories }) {
    const row = (record) =>
      h("li", { "data-key": record.id }, button([record.content.slice(0, 300), source(record)], () => openMemory(record.id, page), "plain"));
    const step = (label, offset) =>
      h("button", { disabled: offset < 0 || offset >= total, onclick: () => go({ offset }) }, label);
    const range = t("showing", { first: view.offset + 1, last: view.offset + memories.length, total });
    show(
      rows,
      list(memories.map(row), t(view.q ? "no_match" : "no_memories")),
      total > PAGE &&
        h("div", { class: "row", "data-key": "pages" }, step(t("previous"), view.offset - PAGE), dim(range), step(t("next"), view.offset + PAGE)),
    );
  }

  function theRest({ nodes, total }) {
    const more = () => go({ nodes: Math.min(view.nodes * 2, MOST_NODES) });
    return h(
      "div",
      { class: "row", "data-key": "more" },
      dim(t("nodes_shown", { count: nodes.length, total })),
      view.nodes < MOST_NODES ? button(t("show_more"), more) : dim(t("search_for_the_rest")),
    );
  }

  function about({ node, facts }) {
    const section = (title, some) => some.length && [h("h3", {}, title), list(some.slice(0, 50).map((fact) => factRow(fact, page)))];
    return [
      h("h3", { class: "reading" }, nameOf(node)),
      dim(t(`kind.${node.kind}`), ...node.aliases),
      h("div", { class: "row" }, button(t("whole_graph"), () => page.choose(null)), button(t("another_name"), () => mergeNode(node, page))),
      section(t("holds_now"), facts.filter((fact) => !fact.valid_to)),
      section(t("held_before"), facts.filter((fact) => fact.valid_to)),
    ];
  }

  function drawGraph(shape) {
    const { node, nodes, total } = shape;
    // Around a node, its past is in the list below and not in the picture.
    const past = (other) => node && other.id !== node.id && !shape.edges.some(({ from, to }) => from === other.id || to === other.id);
    const current = { ...shape, nodes: nodes.filter((other) => !past(other)) };
    show(
      drawing,
      nodes.length ? graph(current, drawing.clientWidth, node?.id, page.choose) : dim(t("no_graph")),
      h("div", { class: "legend dim" }, KINDS.map((kind) => h("span", { class: kind }, t(`kind.${kind}`)))),
      total > nodes.length && theRest(shape),
      node && about(shape),
    );
  }

  const field = (key, label) =>
    h("input", {
      type: "search",
      placeholder: label,
      "aria-label": label,
      oninput: ({ target }) => {
        clearTimeout(typing);
        notify("");
        Object.assign(view, { [key]: target.value.trim(), node: null, offset: 0 });
        typing = setTimeout(reporting(page.refresh), TYPING_MS);
      },
    });
  const search = field("q", t("search"));
  addEventListener("forgotten", reporting(page.refresh), { signal });
  reporting(go)({});
  const files = h("div", { class: "row" }, button(t("import"), () => importFile(page)), button(t("export"), exportAll));
  return h(
    "div",
    { class: "stack" },
    h("div", { class: "row" }, search, field("speaker", t("private_of"))),
    h(
      "div",
      { class: "cards wide-first" },
      card(t("graph"), drawing),
      card(t("memories"), rows),
      card(t("backups"), backups(page.refresh), files, dim(t("export_what"))),
    ),
  );
}
