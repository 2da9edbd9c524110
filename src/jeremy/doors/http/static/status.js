import { api, watch } from "./api.js";
import { button, card, dim, h, list, show } from "./dom.js";
import { t } from "./words.js";

function part({ part: name, state, detail, remedy, progress }) {
  return h(
    "li",
    {},
    h(
      "div",
      { class: "grow" },
      t(`part.${name}`).replace(/^part\./, ""),
      dim(detail),
      remedy && h("div", {}, `→ ${remedy}`),
      progress != null && h("progress", { value: progress, "aria-label": detail }),
    ),
    h("span", { class: `tag ${state}` }, t(`state.${state}`)),
  );
}

function control(name, attributes) {
  const value = (input) => (input.type === "range" ? input.valueAsNumber : input.checked);
  const onchange = ({ target }) => api("api/controls", { json: { [name]: value(target) } });
  return h("input", { name, onchange, ...attributes });
}

function room(signal, { muted, guest, volume }) {
  const prompt = h("p", { class: "reading" });
  const state = h("span", { class: "tag" });
  const level = h("meter", { id: "level" });
  watch("api/room", 200, signal, (now) => {
    show(prompt, now.wake_word ? t("say_wake_word", { word: now.wake_word }) : t("no_room"));
    show(state, t(`room.${now.state}`));
    level.value = now.level;
  });
  return card(
    t("in_the_room"),
    prompt,
    h("label", { for: "level" }, t("microphone"), " ", state),
    level,
    h("label", { class: "row" }, muted, t("muted")),
    h("label", { class: "row" }, guest, t("guest")),
    h("label", { class: "row" }, t("volume"), volume),
    button(t("test_speaker"), () => api("api/room/test", { json: {} })),
  );
}

export function status(signal) {
  const parts = h("div");
  const controls = {
    muted: control("muted", { type: "checkbox" }),
    guest: control("guest", { type: "checkbox" }),
    volume: control("volume", { type: "range", min: 0, max: 100 }),
  };
  watch("api/status", 1500, signal, (now) => {
    const faultsFirst = now.parts.toSorted((a, b) => (b.state === "failed") - (a.state === "failed"));
    show(parts, list(faultsFirst.map(part)), dim(`Jeremy ${now.version}`));
    controls.muted.checked = now.controls.muted;
    controls.guest.checked = now.controls.guest;
    if (document.activeElement !== controls.volume) controls.volume.value = now.controls.volume;
  });
  const steps = [1, 2, 3, 4].map((number) => h("li", {}, t(`assist.${number}`)));
  return h(
    "div",
    { class: "cards" },
    h("div", { class: "stack" }, room(signal, controls), card(t("assist"), h("ol", {}, steps))),
    card(t("status"), parts),
  );
}
