// The panel's own words, and its dates.

export const LANGUAGES = { en: "English", zh: "中文" };
const wanted = localStorage.getItem("jeremy.language") ?? navigator.language.slice(0, 2);
export const language = wanted in LANGUAGES ? wanted : "en";
const locale = navigator.language.startsWith(language) ? navigator.language : language;
const words = await (await fetch(new URL(`${language}.json`, import.meta.url))).json();

/** A key with no words, such as a new part's name, is shown as it is. */
export const t = (key, values = {}) =>
  Object.hasOwn(words, key) ? words[key].replace(/\{(\w+)\}/g, (_, name) => values[name]) : key;

export const when = (moment, format = { dateStyle: "medium", timeStyle: "short" }) =>
  new Date(moment).toLocaleString(locale, format);
