// Looking into one memory or fact, and changing memory.

import { api, request } from "./api.js";
import { button, confirmed, dialog, dim, h, list, notify, show } from "./dom.js";
import { t, when } from "./words.js";

export const source = (record) =>
  dim(when(record.said_at), record.speaker, t(`source.${record.source}`), record.private && t("private"));

const statement = (fact) => `${fact.subject.name} · ${fact.predicate} · ${fact.value || fact.object?.name || ""}`;
const period = ({ valid_from: from, valid_to: to }) =>
  dim(to ? t("held", { from: when(from), to: when(to) }) : t("holds", { from: when(from) }));

export const factRow = (fact, page) =>
  h("li", {}, button([statement(fact), period(fact)], () => openFact(fact.id, page), "plain"));

/** A dialog whose buttons each do their work, close it, and bring the page up to date. */
function form(title, body, page, ...actions) {
  const act = (work) => async (event) => {
    event.target.disabled = true;
    try {
      if ((await work()) === false) return;
    } finally {
      event.target.disabled = false;
    }
    box.close();
    await page.refresh();
  };
  const buttons = actions.map(([label, work, kind]) => button(label, act(work), kind));
  const box = dialog(title, body, h("div", { class: "row" }, buttons, button(t("close"), () => box.close())));
  return box;
}

/** Closes a dialog once any of the memories that it shows has been forgotten. */
function closeWhenForgotten(box, memories, speaker) {
  const open = new AbortController();
  const look = ({ id }) => request(`api/memory/memories/${id}`, { query: { speaker } }).catch(() => box.close());
  addEventListener("forgotten", () => memories.forEach(look), { signal: open.signal });
  box.addEventListener("close", () => open.abort());
}

async function openFact(id, page) {
  const { history, memories } = await api(`api/memory/facts/${id}`, { query: { speaker: page.speaker } });
  const words = (fact) =>
    memories
      .filter((record) => fact.memory_ids.includes(record.id))
      .map((record) => h("p", {}, h("q", {}, record.content), source(record)));
  const rows = history.map((fact) => h("li", {}, h("div", {}, statement(fact), period(fact), words(fact))));
  closeWhenForgotten(form(t("history"), list(rows), page), memories, page.speaker);
}

export async function openMemory(id, page) {
  const { speaker } = page;
  const path = `api/memory/memories/${id}`;
  const record = await api(path, { query: { speaker } });
  const text = h("textarea", { rows: 4, "aria-label": t("words") }, record.content);
  const node = ({ id: nodeId, name }) => button(name, () => (box.close(), page.choose(nodeId)));
  const forget = async () =>
    (await confirmed(t("forget_for_good"), t("forget"))) && api("api/memory/forget", { json: { ids: [id], speaker } });
  const box = form(
    t("words"),
    [text, source(record), list(record.facts.map((fact) => factRow(fact, page))), h("div", { class: "row" }, record.nodes.map(node))],
    page,
    [t("save"), () => api(path, { method: "PUT", json: { content: text.value, speaker } }), "primary"],
    [t("forget"), forget, "danger"],
  );
  closeWhenForgotten(box, [record], speaker);
}

export async function mergeNode(node, page) {
  const { speaker } = page;
  const { nodes } = await api("api/memory/graph", { query: { speaker, limit: 200 } });
  const names = nodes.filter(({ id }) => id !== node.id).map(({ name }) => h("option", { value: name }));
  const other = h("input", { list: "names", "aria-label": t("other_name"), placeholder: t("other_name") });
  const merge = () => api("api/memory/merge", { json: { keep: node.id, other: other.value, speaker } });
  const body = h("div", { class: "row" }, other, h("datalist", { id: "names" }, names));
  form(t("same_as", { name: node.name }), body, page, [t("merge"), merge, "primary"]);
}

export function importFile(page) {
  const outcome = h("div", { role: "status" });
  const send = async (dryRun) => {
    const [file] = chooser.files;
    if (!file) throw new Error(t("choose_file"));
    show(outcome, h("progress"));
    try {
      const query = { name: file.name, dry_run: dryRun, speaker: page.speaker };
      return await api("api/memory/import", { body: file, query });
    } finally {
      show(outcome);
    }
  };
  const preview = async () => {
    const tally = await send(true);
    show(outcome, h("p", {}, t("would_import", tally)), tally.erased && h("p", {}, t("would_erase", tally)), tally.sample.map((line) => dim(line)));
  };
  const chooser = h("input", { type: "file", accept: ".jsonl,.md,.markdown,.txt", "aria-label": t("import"), onchange: preview });
  const take = async () => notify(t("imported", await send(false)), true);
  form(t("import"), [h("p", {}, t("import_what")), chooser, outcome], page, [t("import"), take, "primary"]);
}

export async function restore(page) {
  if (!(await confirmed(t("restore_what"), t("restore")))) return;
  const done = await api("api/memory/restore", { json: {} });
  await page.refresh();
  notify(t(done.damaged_file ? "restored_damaged" : "restored", done), true);
}

export async function exportAll() {
  const address = URL.createObjectURL(await (await request("api/memory/export")).blob());
  h("a", { href: address, download: "jeremy-memory.jsonl" }).click();
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
}
