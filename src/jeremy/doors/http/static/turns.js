// What was heard, how it was read and what was done, and teaching Jeremy to read it better.

import { api, watch } from "./api.js";
import { button, card, confirmed, dim, form, h, list, notify, reporting, show } from "./dom.js";
import { named, t, when } from "./words.js";

const LONGEST_TAUGHT = 300;
const seconds = (ms) => t("seconds", { count: (ms / 1000).toFixed(2) });

function timings({ total, ...stages }) {
  const entries = Object.entries(stages);
  const bar = entries.map(([name, ms]) => h("span", { class: `stage-${name}`, style: { flex: ms / total } }));
  const legend = entries.map(([name, ms]) => h("span", { class: `stage-${name}` }, `${named("stage", name)} ${seconds(ms)}`));
  return [h("div", { class: "stages" }, bar), h("div", { class: "legend dim" }, legend)];
}

function reading({ meaning, confidence, route }) {
  if (!meaning) return t(`route.${route}`);
  if (route === "sentences" || confidence === 1) return t("read_exactly", { meaning });
  const sureness = confidence >= 0.9 ? "sure" : confidence >= 0.7 ? "fairly_sure" : "unsure";
  return t(`read_${sureness}`, { meaning, percent: Math.floor(confidence * 100) });
}

function teach(said, changed) {
  const means = h("input", { "aria-label": t("means"), placeholder: t("means_example"), maxlength: LONGEST_TAUGHT });
  async function save() {
    if (!means.value.trim()) throw new Error(t("means_missing"));
    await api("api/taught", { json: { said, means: means.value } });
    notify(t("taught_now", { said }), true);
  }
  const body = [h("p", {}, t("teach_what", { said })), h("div", { class: "row" }, means)];
  const box = form(t("teach"), body, changed, [t("save"), save, "primary"]);
  addEventListener("forgotten", () => box.close(), { once: true }); // It may be these words.
}

function turn(record, changed) {
  const { heard, reply, route, refusal, done, failed, memories } = record;
  const missed = route === "none" || route === "declined";
  // Taught sentences are the whole household's, so a private turn's words stay out of them.
  const teachable = heard && heard.length <= LONGEST_TAUGHT && record.door !== "schedule" && !record.owners.length;
  const teaching = teachable && button(t("teach"), () => teach(heard, changed));
  const details = h(
    "details",
    {},
    h("summary", {}, heard || t("words_not_kept"), dim(reply)),
    h("p", {}, reading(record)),
    record.meaning && (missed || route === "dialogue") && h("p", {}, t(`route.${route}`)),
    refusal && h("p", {}, named("refusal", refusal)),
    done && h("p", {}, t("did", { deeds: done })),
    failed && h("p", { class: "fault" }, t("failed_to", { deeds: failed })),
    !failed && record.tools.some((tool) => !tool.ok) && h("p", { class: "fault" }, t("step_failed")),
    dim(when(record.at), named("door", record.door), record.area, memories.length && t("memories_used", { count: memories.length })),
    timings(record.timings_ms),
    !missed && teaching && h("div", { class: "row" }, teaching),
  );
  return h(
    "li",
    { "data-key": record.at + record.conversation_id + heard },
    h("div", { class: "grow" }, details, missed && teaching && h("div", { class: "row" }, teaching)),
    h("span", { class: "tag" }, seconds(record.timings_ms.total)),
  );
}

function lesson({ id, said, means }, changed) {
  async function remove() {
    if (!(await confirmed(t("delete_taught", { said }), t("delete")))) return;
    await api(`api/taught/${encodeURIComponent(id)}`, { method: "DELETE" });
    await changed();
  }
  return h("li", { "data-key": id }, h("div", { class: "grow" }, said, dim(`→ ${means}`)), button(t("delete"), remove, "danger"));
}

export function turns(signal) {
  const [body, lessons] = [h("div"), h("div")];
  async function drawLessons() {
    const { taught } = await api("api/taught", { signal });
    show(lessons, taught.length && card(t("taught"), list(taught.map((each) => lesson(each, drawLessons)))));
  }
  let watching = new AbortController();
  function follow(speaker) {
    watching.abort();
    watching = new AbortController();
    watch(`api/turns?${new URLSearchParams({ limit: 100, speaker })}`, 3000, AbortSignal.any([signal, watching.signal]), (found) =>
      show(body, list(found.turns.map((record) => turn(record, drawLessons)), t("no_turns"))),
    );
  }
  const label = t("private_turns_of");
  const oninput = ({ target }) => follow(target.value.trim());
  follow("");
  reporting(drawLessons)();
  const owner = h("input", { type: "search", placeholder: label, "aria-label": label, oninput });
  return h("div", { class: "narrow stack" }, card(t("turns"), owner, body), lessons);
}
