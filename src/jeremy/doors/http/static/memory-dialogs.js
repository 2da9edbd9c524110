// Looking into one memory or fact, and changing memory.

import { api, request } from "./api.js";
import { button, confirmed, dim, form, h, list, notify, show } from "./dom.js";
import { nameOf } from "./graph.js";
import { named, t, when } from "./words.js";

export const source = (record) =>
  dim(when(record.said_at), record.speaker, t(`source.${record.source}`), record.private && t("private"), record.for_guests && t("guests_too"));

const statement = (fact) =>
  `${nameOf(fact.subject)} · ${named("predicate", fact.predicate)} · ${fact.value || (fact.object ? nameOf(fact.object) : "")}`;
const period = ({ valid_from: from, valid_to: to }) =>
  dim(to ? t("held", { from: when(from), to: when(to) }) : t("holds", { from: when(from) }));

export const factRow = (fact, page) =>
  h("li", {}, button([statement(fact), period(fact)], () => openFact(fact.id, page), "plain"));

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
  closeWhenForgotten(form(t("history"), list(rows), page.refresh), memories, page.speaker);
}

export async function openMemory(id, page) {
  const { speaker } = page;
  const path = `api/memory/memories/${id}`;
  const record = await api(path, { query: { speaker } });
  const text = h("textarea", { rows: 4, "aria-label": t("words") }, record.content);
  const forGuests = h("input", { type: "checkbox", checked: record.for_guests });
  const save = () => api(path, { method: "PUT", json: { content: text.value, for_guests: forGuests.checked, speaker } });
  const node = (each) => button(nameOf(each), () => (box.close(), page.choose(each.id)));
  const forget = async () =>
    (await confirmed(t("forget_for_good"), t("forget"))) && api("api/memory/forget", { json: { ids: [id], speaker } });
  const box = form(
    t("words"),
    [
      text,
      source(record),
      !record.private && h("label", { class: "row" }, forGuests, t("for_guests")),
      list(record.facts.map((fact) => factRow(fact, page))),
      h("div", { class: "row" }, record.nodes.map(node)),
    ],
    page.refresh,
    [t("save"), save, "primary"],
    [t("forget"), forget, "danger"],
  );
  closeWhenForgotten(box, [record], speaker);
}

export async function mergeNode(node, page) {
  const { speaker } = page;
  const { nodes } = await api("api/memory/graph", { query: { speaker, limit: 200 } });
  const names = nodes.filter(({ id }) => id !== node.id).map(({ name }) => h("option", { value: name }));
  const other = h("input", { list: "names", "aria-label": t("other_name"), placeholder: t("other_name") });
  async function save() {
    const name = other.value.trim();
    const known = name && (await nodeCalled(name, speaker));
    if (!known) return api(`api/memory/nodes/${node.id}/names`, { json: { name, speaker } });
    if (known.id === node.id) return true;
    const pair = { name: nameOf(node), other: nameOf(known), kind: t(`kind.${node.kind}`), otherKind: t(`kind.${known.kind}`) };
    const warnings = [known.kind !== node.kind && h("p", { class: "fault" }, t("kinds_differ", pair)), h("p", {}, t("merge_is_final"))];
    if (!(await confirmed(t("merge_these", pair), t("merge"), warnings))) return false;
    return api("api/memory/merge", { json: { keep: node.id, other: known.id, speaker } });
  }
  const body = h("div", { class: "row" }, other, h("datalist", { id: "names" }, names));
  form(t("same_as", { name: nameOf(node) }), body, page.refresh, [t("save"), save, "primary"]);
}

async function nodeCalled(name, speaker) {
  try {
    return (await api(`api/memory/nodes/${encodeURIComponent(name)}`, { query: { speaker, limit: 1 } })).node;
  } catch (error) {
    if (error.status === 404) return null;
    throw error;
  }
}

/** Every memory of the file is accounted for. */
const account = (tally, verb) =>
  [t(verb, tally), tally.known && t("already_known", tally), tally.forgotten && t("left_forgotten", tally)].filter(Boolean).join(" ");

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
    notify("");
    const tally = await send(true);
    show(outcome, h("p", {}, account(tally, "would_import")), tally.erased && h("p", {}, t("would_erase", tally)), tally.sample.map((line) => dim(line)));
  };
  const chooser = h("input", { type: "file", accept: ".jsonl,.md,.markdown,.txt", "aria-label": t("import"), onchange: preview });
  const take = async () => notify(account(await send(false), "imported"), true);
  form(t("import"), [h("p", {}, t("import_what")), chooser, outcome], page.refresh, [t("import"), take, "primary"]);
}

export async function exportAll() {
  const address = URL.createObjectURL(await (await request("api/memory/export")).blob());
  h("a", { href: address, download: "jeremy-memory.jsonl" }).click();
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
}
