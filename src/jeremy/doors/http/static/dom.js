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

export function show(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter(Boolean));
  return element;
}

export const card = (title, ...children) =>
  h("section", { class: "card" }, h("h2", {}, title), children);

export const dim = (...parts) => h("div", { class: "dim" }, parts.filter(Boolean).join(" · "));

export const list = (items, whenEmpty) =>
  items.length ? h("ul", { class: "list" }, items) : dim(whenEmpty);

export const button = (label, onclick, kind) =>
  h("button", { type: "button", class: kind, onclick }, label);

export function notify(message, good = false) {
  const notice = document.querySelector("#notice");
  notice.textContent = message;
  notice.className = good ? "good" : "";
  notice.hidden = !message;
  // An open dialog covers the page, so it repeats the notice.
  const inDialog = [...document.querySelectorAll("dialog[open] > .fault")].at(-1);
  if (inDialog) inDialog.textContent = good ? "" : message;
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

export function confirmed(question, verb) {
  return new Promise((resolve) => {
    const answers = [button(t("cancel"), () => box.close()), button(verb, () => box.close("yes"), "danger")];
    const box = dialog(question, h("div", { class: "row" }, answers));
    box.addEventListener("close", () => resolve(box.returnValue === "yes"));
  });
}
