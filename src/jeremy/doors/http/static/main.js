import { api, watch } from "./api.js";
import { button, h, notify, reporting, show } from "./dom.js";
import { memory } from "./memory.js";
import { followNotices } from "./notices.js";
import { schedule } from "./schedule.js";
import { sensors } from "./sensors.js";
import { status } from "./status.js";
import { talk } from "./talk.js";
import { turns } from "./turns.js";
import { LANGUAGES, household, language, t } from "./words.js";

// Each page returns its element, and stops its work when its signal is aborted.
const PAGES = { talk, memory, sensors, schedule, turns, status };
let visit = new AbortController();

function open() {
  const name = Object.keys(PAGES).find((key) => `#${key}` === location.hash) ?? "talk";
  visit.abort();
  visit = new AbortController();
  notify("");
  for (const link of document.querySelectorAll("nav a")) {
    link.ariaCurrent = link.hash === `#${name}` ? "page" : null;
  }
  show(document.querySelector("main"), PAGES[name](visit.signal));
}

function choice(key, options, value, changed) {
  const onchange = ({ target }) => {
    localStorage.setItem(`jeremy.${key}`, target.value);
    changed(target.value);
  };
  const items = Object.entries(options).map(([id, label]) =>
    h("option", { value: id, selected: id === value }, label),
  );
  return h("select", { "aria-label": t(key), onchange }, items);
}

async function signOut() {
  await api("api/sign-out", { json: {} });
  sessionStorage.clear();
  location.reload();
}

// The second click of a double click would land on whatever the first has put in its place.
function dropRepeat(event) {
  if (event.detail < 2 || !event.target.closest("button, [role=button], summary, label, [type=checkbox]")) return;
  event.preventDefault();
  event.stopPropagation();
}
addEventListener("click", dropRepeat, { capture: true });

const root = document.documentElement;
root.lang = language;
root.dataset.theme = localStorage.getItem("jeremy.theme") ?? "auto";
const themes = Object.fromEntries(["auto", "light", "dark"].map((id) => [id, t(`theme.${id}`)]));
show(
  document.querySelector(".choices"),
  choice("language", LANGUAGES, language, () => location.reload()),
  choice("theme", themes, root.dataset.theme, (theme) => (root.dataset.theme = theme)),
  household.can_sign_out && button(t("sign_out"), signOut),
);
show(
  document.querySelector("nav"),
  Object.keys(PAGES).map((name) => h("a", { href: `#${name}` }, t(name))),
);

// Whatever shows words draws them again once something has been forgotten, by any door.
let edition;
watch("api/edition", 1000, new AbortController().signal, (now) => {
  if (edition && now.edition !== edition) dispatchEvent(new Event("forgotten"));
  edition = now.edition;
});

followNotices();

// A first start, or a fault, opens on the status.
await reporting(async () => {
  if (!location.hash && (await api("health")).status !== "ok") history.replaceState(null, "", "#status");
})();
addEventListener("hashchange", open);
open();
