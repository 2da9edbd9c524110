import { api, request } from "./api.js";
import { dim, h, notify, reporting, show } from "./dom.js";
import { t } from "./words.js";

const LONGEST_RECORDING_MS = 30_000;
const MICROPHONE_FAULTS = { NotAllowedError: "microphone_blocked", NotFoundError: "no_microphone" };
// The conversation outlasts a visit to another page. A reload keeps its id, and none of its words.
const log = h("div", { class: "log", role: "log", tabindex: 0, "aria-label": t("talk") });
const player = new Audio();
let conversation = sessionStorage.getItem("jeremy.conversation");
let aloud = localStorage.getItem("jeremy.aloud") !== "false";
let redrawings = 0;

const bubble = (text, kind = "") => h("div", { class: `said ${kind}` }, text);

function add(...bubbles) {
  log.append(...bubbles);
  log.scrollTop = log.scrollHeight;
}

async function redraw() {
  redrawings += 1;
  const { exchanges = [] } = conversation ? await api("api/conversation", { query: { id: conversation } }) : {};
  const past = exchanges.map(({ heard, reply }) => [heard && bubble(heard, "mine"), reply && bubble(reply)]);
  show(log, dim(t("try")), past, [...log.querySelectorAll(".waiting")]);
  add();
}
addEventListener("forgotten", reporting(redraw));

/** `typed` shows at once. A recording has no words until it has been heard. */
async function ask(options, typed) {
  notify("");
  player.pause();
  const before = redrawings;
  const progress = h("progress", { "aria-label": t("thinking") });
  const waiting = [bubble(typed ?? t("transcribing"), "mine waiting"), bubble(progress, "waiting")];
  add(...waiting);
  const response = await api("api/ask", options).finally(() => waiting.forEach((each) => each.remove()));
  conversation = response.conversation_id;
  sessionStorage.setItem("jeremy.conversation", conversation);
  add(bubble(response.heard, "mine"));
  if (response.reply) add(bubble(response.reply));
  if (redrawings !== before) await redraw(); // These words may be what was forgotten.
  if (response.reply && aloud) reporting(speak)(response.reply);
}

async function speak(text) {
  const sound = await (await request("api/speak", { json: { text } })).blob();
  URL.revokeObjectURL(player.src);
  player.src = URL.createObjectURL(sound);
  await player.play();
}

/** Reads something out to its end, if this tab has been talked to. Tells whether it did. */
export async function announce(text) {
  if (!(aloud && conversation)) return false;
  await speak(text);
  await new Promise((resolve) => player.addEventListener("pause", resolve, { once: true }));
  return player.ended;
}

async function openMicrophone() {
  if (!navigator.mediaDevices) throw new Error(t("needs_https"));
  return navigator.mediaDevices.getUserMedia({ audio: true }).catch((error) => {
    throw new Error(t(MICROPHONE_FAULTS[error.name] ?? "microphone_busy"));
  });
}

function microphone(signal) {
  let recorder;
  let inUse = false; // From the first click, while the browser may still be asking for leave.
  const stop = () => recorder?.state === "recording" && recorder.stop();

  async function record() {
    const stream = await openMicrophone();
    const limit = setTimeout(stop, LONGEST_RECORDING_MS);
    try {
      if (signal.aborted) return null;
      recorder = new MediaRecorder(stream);
      const recorded = new Promise((resolve) => (recorder.ondataavailable = resolve));
      recorder.start();
      Object.assign(control, { textContent: t("finish"), ariaPressed: "true" });
      return (await recorded).data;
    } finally {
      clearTimeout(limit);
      stream.getTracks().forEach((track) => track.stop());
      Object.assign(control, { textContent: t("speak"), ariaPressed: null });
    }
  }

  async function onclick() {
    if (inUse) return stop();
    inUse = true;
    notify("");
    player.pause();
    const body = await record().finally(() => (inUse = false));
    if (!signal.aborted) await ask({ body, query: { conversation_id: conversation } });
  }

  const control = h("button", { type: "button", onclick }, t("speak"));
  signal.addEventListener("abort", stop);
  return control;
}

export function talk(signal) {
  const field = h("input", { "aria-label": t("type_here"), placeholder: t("type_here"), maxlength: 2000 });
  async function onsubmit(event) {
    event.preventDefault();
    const text = field.value.trim();
    if (!text) return;
    field.value = "";
    try {
      await ask({ json: { text, conversation_id: conversation } }, text);
    } catch (error) {
      field.value ||= text;
      throw error;
    }
  }
  function onchange({ target }) {
    aloud = target.checked;
    localStorage.setItem("jeremy.aloud", aloud);
    if (!aloud) player.pause();
  }
  if (!log.childElementCount) reporting(redraw)();
  return h(
    "section",
    { class: "card narrow" },
    log,
    h("form", { class: "row", onsubmit }, field, h("button", { class: "primary" }, t("send")), microphone(signal)),
    h("label", {}, h("input", { type: "checkbox", checked: aloud, onchange }), " ", t("aloud")),
  );
}
