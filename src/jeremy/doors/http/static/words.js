// The panel's own words, and its dates.

export const LANGUAGES = { en: "English", zh: "中文" };
const answer = await fetch("api/household", { headers: { "X-Jeremy-Panel": "1" } });
export const household = answer.ok ? await answer.json() : {};
const wanted = [localStorage.getItem("jeremy.language"), household.language, navigator.language.slice(0, 2)];
export const language = wanted.find((each) => Object.hasOwn(LANGUAGES, each)) ?? "en";
const locale = navigator.language.startsWith(language) ? navigator.language : language;
const words = await (await fetch(new URL(`${language}.json`, import.meta.url))).json();

/** The home's, as in Jeremy's replies. The browser's own if it doesn't know that one. */
function homeZone() {
  try {
    return new Intl.DateTimeFormat(locale, { timeZone: household.time_zone }).resolvedOptions().timeZone;
  } catch {
    return undefined;
  }
}
const timeZone = homeZone();

/** A key with no words, such as a new part's name, is shown as it is. */
export const t = (key, values = {}) =>
  Object.hasOwn(words, key) ? words[key].replace(/\{(\w+)\}/g, (_, name) => values[name]) : key;

/** The words for one of a family, such as `part.disk`, or else its bare name. */
export const named = (family, name) => (Object.hasOwn(words, `${family}.${name}`) ? t(`${family}.${name}`) : name);

export const when = (moment, format = { dateStyle: "medium", timeStyle: "short" }) =>
  new Date(moment).toLocaleString(locale, { ...format, timeZone });

export function ago(seconds) {
  const units = [["day", 86_400], ["hour", 3600], ["minute", 60]];
  const [unit, length] = units.find(([, each]) => seconds >= each) ?? [];
  return unit ? new Intl.RelativeTimeFormat(locale).format(-Math.floor(seconds / length), unit) : t("just_now");
}
