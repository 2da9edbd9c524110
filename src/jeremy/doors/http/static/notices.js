// What came due with no speaker to say it. It shows on every page until it is dismissed.

import { api, watch } from "./api.js";
import { button, dim, h, show } from "./dom.js";
import { announce } from "./talk.js";
import { t, when } from "./words.js";

const board = document.querySelector("#due");
const keyOf = ({ id, due }) => `${id} ${due}`;
let waiting = [];
let said = []; // These were read aloud here, so Jeremy no longer holds them.

function draw() {
  const all = new Map([...said, ...waiting].map((notice) => [keyOf(notice), notice]));
  const row = ([key, notice]) =>
    h(
      "div",
      { class: "row", "data-key": key },
      h("div", { class: "grow" }, notice.text, dim(when(notice.due))),
      button(t("dismiss"), () => dismiss(notice)),
    );
  show(board, [...all].map(row));
  document.title = all.size ? `(${all.size}) Jeremy` : "Jeremy";
}

async function settle(notice) {
  if (!waiting.some((each) => keyOf(each) === keyOf(notice))) return;
  await api(`api/schedule/${encodeURIComponent(notice.id)}`, { method: "DELETE" });
  waiting = waiting.filter((each) => keyOf(each) !== keyOf(notice));
}

async function dismiss(notice) {
  await settle(notice);
  said = said.filter((each) => keyOf(each) !== keyOf(notice));
  draw();
}

async function readOut(notices) {
  for (const notice of notices) {
    if (!(await announce(notice.text))) return;
    said.push(notice);
    await settle(notice);
  }
}

export function followNotices() {
  const seen = new Set();
  function update({ notices }) {
    const fresh = notices.filter((notice) => !seen.has(keyOf(notice)));
    fresh.forEach((notice) => seen.add(keyOf(notice)));
    waiting = notices;
    draw();
    readOut(fresh).catch(() => {}); // With no voice, it is still on the screen and still unsaid.
  }
  addEventListener("forgotten", () => {
    said = [];
    draw();
  });
  watch("api/notices", 1500, new AbortController().signal, update, { evenHidden: true });
}
