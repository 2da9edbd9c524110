import { api, watch } from "./api.js";
import { button, card, dim, h, list, show } from "./dom.js";
import { named, t } from "./words.js";

function part({ part: name, state, detail, remedy, progress }) {
  return h(
    "li",
    {},
    h(
      "div",
      { class: "grow" },
      named("part", name),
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

function room(signal, { muted, guest, volume, percent }) {
  const prompt = h("p", { class: "reading" });
  const state = h("span", { class: "tag" });
  const level = h("meter", { id: "level" });
  const test = button(t("test_speaker"), () => api("api/room/test", { json: {} }));
  const listening = h("div", {}, h("label", { for: "level" }, t("microphone"), " ", state), level);
  listening.hidden = test.hidden = true;
  watch("api/room", 200, signal, (now) => {
    listening.hidden = test.hidden = !now.wake_word;
    show(prompt, now.wake_word ? t("say_wake_word", { word: now.wake_word }) : t("no_room"));
    show(state, t(`room.${now.state}`));
    level.value = now.level;
  });
  return card(
    t("in_the_room"),
    prompt,
    listening,
    h("label", { class: "row" }, muted, t("muted")),
    h("label", { class: "row" }, guest, t("guest")),
    h("label", { class: "row" }, t("volume"), volume, percent),
    test,
  );
}

function assist(signal) {
  const body = h("div");
  const setUp = async () => draw(await api("api/assist", { json: {} }));
  function draw({ state }) {
    const isNeeded = ["missing", "bypassed", "not_preferred"].includes(state);
    show(
      body,
      h("p", { class: state === "bypassed" && "fault" }, t(`assist.${state}`)),
      isNeeded && [dim(t("assist_what")), h("div", { class: "row" }, button(t("set_up_assist"), setUp, "primary"))],
      state === "ready" && dim(t("assist_expose")),
    );
  }
  watch("api/assist", 5000, signal, draw);
  return card(t("assist"), body);
}

export function status(signal) {
  const parts = h("div");
  const controls = {
    muted: control("muted", { type: "checkbox" }),
    guest: control("guest", { type: "checkbox" }),
    volume: control("volume", { type: "range", min: 0, max: 100, oninput: () => showPercent() }),
    percent: h("output"),
  };
  const showPercent = () => show(controls.percent, `${controls.volume.value}%`);
  watch("api/status", 1500, signal, (now) => {
    const faultsFirst = now.parts.toSorted((a, b) => (b.state === "failed") - (a.state === "failed"));
    show(parts, list(faultsFirst.map(part)), dim(`Jeremy ${now.version}`));
    controls.muted.checked = now.controls.muted;
    controls.guest.checked = now.controls.guest;
    if (document.activeElement !== controls.volume) controls.volume.value = now.controls.volume;
    showPercent();
  });
  return h(
    "div",
    { class: "cards" },
    h("div", { class: "stack" }, room(signal, controls), assist(signal)),
    card(t("status"), parts),
  );
}
