// Taking a backup, seeing how old the last one is, and restoring.

import { api } from "./api.js";
import { button, dim, form, h, notify, reporting, show } from "./dom.js";
import { ago, t, when } from "./words.js";

async function restore(changed) {
  const { details } = await api("api/memory/backups");
  const choice = (value, ...label) =>
    h("label", { class: "row" }, h("input", { type: "radio", name: "backup", value, checked: !value }), h("div", { class: "grow" }, label));
  const choices = h(
    "div",
    {},
    choice("", t("all_backups")),
    details.map((each) => choice(each.name, when(each.taken_at), dim(ago(each.age_s), t("memory_count", { count: each.memories })))),
  );
  async function work() {
    const done = await api("api/memory/restore", { json: { name: choices.querySelector(":checked").value || null } });
    const notes = [
      t("restored", done),
      done.damaged_file && t("damaged_file", done),
      done.damaged_backups.length && t("damaged_backups", { names: done.damaged_backups.join(", ") }),
    ];
    notify(notes.filter(Boolean).join(" "), true);
  }
  form(t("restore"), [h("p", {}, t("restore_what")), choices], changed, [t("restore"), work, "primary"]);
}

export function backups(changed) {
  const age = h("div");
  async function drawAge() {
    const [last] = (await api("api/memory/backups")).details;
    show(age, dim(last ? t("last_backup", { ago: ago(last.age_s), count: last.memories }) : t("no_backup")));
  }
  async function take() {
    await api("api/memory/backups", { json: {} });
    await drawAge();
  }
  reporting(drawAge)();
  return [age, h("div", { class: "row" }, button(t("back_up"), take), button(t("restore"), () => restore(changed)))];
}
