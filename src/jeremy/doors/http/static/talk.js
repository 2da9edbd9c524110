import { api, request } from "./api.js";
import { button, dim, h, notify, reporting } from "./dom.js";
import { t } from "./words.js";

const LONGEST_RECORDING_MS = 30_000;
// The conversation outlasts a visit to another page.
const log = h("div", { class: "log", role: "log", tabindex: 0, "aria-label": t("talk") });
const player = new Audio();
let conversation;
let aloud = true;
let redrawings = 0;

function add(text, mine) {
  log.append(h("div", { class: mine ? "said mine" : "said" }, text));
  log.scrollTop = log.scrollHeight;
}

async function redraw() {
  redrawings += 1;
  if (!conversation) return;
  const { exchanges } = await api("api/conversation", { query: { id: conversation } });
  log.replaceChildren();
  for (const { heard, reply } of exchanges) {
    if (heard) add(heard, true);
    if (reply) add(reply);
  }
}
addEventListener("forgotten", reporting(redraw));

async function ask(options) {
  notify("");
  player.pause();
  const before = redrawings;
  const response = await api("api/ask", options);
  conversation = response.conversation_id;
  add(response.heard, true);
  if (response.reply) add(response.reply);
  if (redrawings !== before) await redraw(); // These words may be what was forgotten.
  if (response.reply && aloud) await speak(response.reply);
}

async function speak(text) {
  const sound = await (await request("api/speak", { json: { text } })).blob();
  URL.revokeObjectURL(player.src);
  player.src = URL.createObjectURL(sound);
  await player.play();
}

function microphone(signal) {
  let recorder;
  const stop = () => recorder?.state === "recording" && recorder.stop();
  const control = button(t("speak"), async () => {
    if (recorder?.state === "recording") return stop();
    if (!navigator.mediaDevices) throw new Error(t("needs_https"));
    player.pause();
    const stream = await navigator.mediaDevices.getUserMedia({ audio: true });
    recorder = new MediaRecorder(stream);
    const recorded = new Promise((resolve) => (recorder.ondataavailable = resolve));
    const limit = setTimeout(stop, LONGEST_RECORDING_MS);
    recorder.start();
    Object.assign(control, { textContent: t("finish"), ariaPressed: "true" });
    const { data } = await recorded;
    clearTimeout(limit);
    stream.getTracks().forEach((track) => track.stop());
    Object.assign(control, { textContent: t("speak"), ariaPressed: null });
    if (!signal.aborted) await ask({ body: data, query: { conversation_id: conversation } });
  });
  signal.addEventListener("abort", stop);
  return control;
}

export function talk(signal) {
  const field = h("input", { "aria-label": t("type_here"), placeholder: t("type_here"), maxlength: 2000 });
  const waiting = h("progress", { hidden: true, "aria-label": t("thinking") });
  async function onsubmit(event) {
    event.preventDefault();
    const text = field.value.trim();
    if (!text) return;
    const saidSoFar = log.childElementCount;
    field.value = "";
    waiting.hidden = false;
    try {
      await ask({ json: { text, conversation_id: conversation } });
    } finally {
      waiting.hidden = true;
      if (log.childElementCount === saidSoFar) field.value ||= text;
    }
  }
  const onchange = ({ target }) => (aloud = target.checked) || player.pause();
  if (!log.childElementCount) log.append(dim(t("try")));
  return h(
    "section",
    { class: "card narrow" },
    log,
    waiting,
    h("form", { class: "row", onsubmit }, field, h("button", { class: "primary" }, t("send")), microphone(signal)),
    h("label", {}, h("input", { type: "checkbox", checked: aloud, onchange }), " ", t("aloud")),
  );
}
