// Builds elements. A string child is always a text node, so nothing a user says becomes markup.

import { t } from "./words.js";

function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), reporting(value));
    else if (name === "style") Object.assign(element.style, value);
    else if (value !== false && value != null) element.setAttribute(name, value);
  }
  return show(element, children);
}

export const h = (tag, attributes = {}, ...children) =>
  fill(document.createElement(tag), attributes, children);

export const svg = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

const controlsOf = (row) => [...row.querySelectorAll("button, summary, input")];

/** Replaces the children. Within a `data-key`, what was open stays open and the focus stays put. */
export function show(element, ...children) {
  const rowOf = (inner) => inner.closest("[data-key]");
  const anew = (row) => row && element.querySelector(`[data-key="${CSS.escape(row.dataset.key)}"]`);
  const focused = element.contains(document.activeElement) && document.activeElement;
  const focusedRow = focused && rowOf(focused);
  const opened = [...element.querySelectorAll("details[open]")].map(rowOf);
  element.replaceChildren(...children.flat(Infinity).filter(Boolean));
  for (const row of opened) anew(row)?.querySelector("details")?.setAttribute("open", "");
  if (anew(focusedRow)) controlsOf(anew(focusedRow))[controlsOf(focusedRow).indexOf(focused)]?.focus({ preventScroll: true });
  return element;
}

export const card = (title, ...children) =>
  h("section", { class: "card" }, h("h2", {}, title), children);

export const dim = (...parts) => h("div", { class: "dim" }, parts.filter(Boolean).join(" · "));

export const list = (items, whenEmpty) =>
  items.length ? h("ul", { class: "list" }, items) : dim(whenEmpty);

/** It clears the last notice, and takes no other press until its work is done. */
export function button(label, work, kind) {
  async function onclick() {
    if (control.ariaBusy) return;
    control.ariaBusy = "true";
    notify("");
    try {
      await work();
    } finally {
      control.ariaBusy = null;
    }
  }
  const control = h("button", { type: "button", class: kind, onclick }, label);
  return control;
}

/** An open dialog covers the page, so a fault is shown in it, and goes with it. */
export function notify(message, good = false) {
  const inDialog = [...document.querySelectorAll("dialog[open] > .fault")].at(-1);
  const onPage = good || !inDialog ? message : "";
  if (inDialog) inDialog.textContent = good ? "" : message;
  Object.assign(document.querySelector("#notice"), { textContent: onPage, className: good ? "good" : "", hidden: !onPage });
}

/** Wraps a handler so that its failure is shown. */
export function reporting(handler) {
  return async (...values) => {
    try {
      await handler(...values);
    } catch (error) {
      if (error.name !== "AbortError") notify(error.message);
    }
  };
}

/** Shows a modal dialog, which is removed when it closes. */
export function dialog(title, ...children) {
  const box = h("dialog", { class: "card", "aria-label": title, onclose: () => box.remove() });
  show(box, h("h2", {}, title), children, h("div", { class: "fault", role: "alert" }));
  document.body.append(box);
  box.showModal();
  return box;
}

/** A dialog whose buttons each do their work, close it and call `changed`. Enter presses the first. */
export function form(title, body, changed, ...actions) {
  const act = (work) => async () => {
    if ((await work()) === false) return;
    box.close();
    await changed();
  };
  const buttons = actions.map(([label, work, kind]) => button(label, act(work), kind));
  const box = dialog(title, body, h("div", { class: "row" }, buttons, button(t("close"), () => box.close())));
  box.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing || event.target.type !== "text") return;
    event.preventDefault();
    buttons[0].click();
  });
  return box;
}

export function confirmed(question, verb, ...more) {
  return new Promise((resolve) => {
    const answers = [button(t("leave_it"), () => box.close()), button(verb, () => box.close("yes"), "danger")];
    const box = dialog(question, more, h("div", { class: "row" }, answers));
    box.addEventListener("close", () => resolve(box.returnValue === "yes"));
  });
}
