import { api, watch } from "./api.js";
import { button, card, confirmed, dim, h, list, show } from "./dom.js";
import { t, when } from "./words.js";

// By its key, since the list may have been drawn again while the question was open.
const dropRow = (key) => document.querySelector(`main [data-key="${CSS.escape(key)}"]`)?.remove();

function entry({ id, kind, text, due, repeats }) {
  const cancel = async () => {
    if (!(await confirmed(t("cancel_entry"), t("cancel_it"), h("p", {}, text)))) return;
    await api(`api/schedule/${encodeURIComponent(id)}`, { method: "DELETE" });
    dropRow(id);
  };
  const about = h("div", { class: "grow" }, text, dim(t(`entry.${kind}`), due && when(due), repeats && t("repeats")));
  return h("li", { "data-key": id }, about, button(t("cancel"), cancel, "danger"));
}

function routine({ name, source, phrases = [], steps, when: schedule, if: condition }) {
  const onlyIf = (text) => text && t("only_if", { condition: text });
  const step = (each) => h("li", {}, each.do ?? each.say ?? t(`report.${each.report}`), dim(onlyIf(each.if)));
  const remove = async () => {
    if (!(await confirmed(t("delete_routine", { name }), t("delete")))) return;
    await api(`api/routines/${encodeURIComponent(name)}`, { method: "DELETE" });
    dropRow(name);
  };
  const summary = h("summary", {}, name, dim(t(`routine.${source}`), schedule, onlyIf(condition)));
  const about = h("details", { class: "grow" }, summary, dim(...phrases), h("ol", {}, steps.map(step)));
  return h("li", { "data-key": name }, about, source === "voice" && button(t("delete"), remove, "danger"));
}

export function schedule(signal) {
  const [coming, routines] = [h("div"), h("div")];
  watch("api/schedule", 5000, signal, (found) => show(coming, list(found.entries.map(entry), t("nothing_scheduled"))));
  watch("api/routines", 5000, signal, (found) => show(routines, list(found.routines.map(routine))));
  return h("div", { class: "cards" }, card(t("coming"), coming), card(t("routines"), routines));
}
