import { watch } from "./api.js";
import { card, dim, h, list, show } from "./dom.js";
import { t, when } from "./words.js";

function timings({ total, ...stages }) {
  const entries = Object.entries(stages);
  const bar = entries.map(([name, ms]) => h("span", { class: `stage-${name}`, style: { flex: ms / total } }));
  const legend = entries.map(([name, ms]) =>
    h("span", { class: `stage-${name}` }, `${t(`stage.${name}`)} ${Math.round(ms)} ms`),
  );
  return [h("div", { class: "stages" }, bar), h("div", { class: "legend dim" }, legend)];
}

function turn(record, opened) {
  const key = record.at + record.conversation_id;
  const outcome = (ok) => t(ok ? "done" : "state.failed");
  const ontoggle = ({ target }) => (target.open ? opened.add(key) : opened.delete(key));
  return h(
    "li",
    {},
    h(
      "details",
      { class: "grow", open: opened.has(key), ontoggle },
      h("summary", {}, record.heard || t("words_not_kept"), dim(record.reply)),
      h("p", {}, t(`route.${record.route}`), " ", record.refusal && t("refused", { reason: record.refusal })),
      dim(when(record.at), t(`door.${record.door}`), record.area, record.intent),
      record.tools.map((tool) => dim(`${t("tool")} ${tool.name}`, JSON.stringify(tool.arguments).replace(/(?<=.{160}).+/su, "…"), outcome(tool.ok))),
      record.actions.map((action) => dim(action.entity_id, action.service, outcome(action.ok))),
      record.memories.length > 0 && dim(t("memories_used", { count: record.memories.length })),
      timings(record.timings_ms),
    ),
    h("span", { class: "tag" }, `${Math.round(record.timings_ms.total)} ms`),
  );
}

export function turns(signal) {
  const body = h("div");
  const opened = new Set();
  let watching = new AbortController();
  function follow(speaker) {
    watching.abort();
    watching = new AbortController();
    watch(`api/turns?${new URLSearchParams({ limit: 100, speaker })}`, 3000, AbortSignal.any([signal, watching.signal]), (found) =>
      show(body, list(found.turns.map((record) => turn(record, opened)), t("no_turns"))),
    );
  }
  const label = t("private_turns_of");
  const oninput = ({ target }) => follow(target.value.trim());
  follow("");
  return h("div", { class: "narrow" }, card(t("turns"), h("input", { type: "search", placeholder: label, "aria-label": label, oninput }), body));
}
