import { watch } from "./api.js";
import { card, dim, h, list, show, svg } from "./dom.js";
import { t, when } from "./words.js";

const [HEIGHT, LEFT, TOP, BOTTOM] = [180, 44, 10, 156];
const PERIODS = { 24: "day", 168: "week", 744: "month" };

/** Drawn at its card's own width, so that the axis's words keep their size on a phone. */
function fitted(draw) {
  const box = h("div");
  let drawnAt;
  const observer = new ResizeObserver(() => {
    if (!box.isConnected) observer.disconnect();
    else if (box.clientWidth !== drawnAt) requestAnimationFrame(() => show(box, draw((drawnAt = box.clientWidth))));
  });
  observer.observe(box);
  return box;
}

/** A state holds until the next one, and a time with no reading is a gap in the line. */
function chart(label, points, hours, width) {
  const end = Date.now();
  const start = end - hours * 3_600_000;
  const values = points.map(([, value]) => value).filter(Number.isFinite);
  if (!values.length) return dim(t("no_history"));
  const lowest = values.reduce((a, b) => Math.min(a, b));
  const highest = values.reduce((a, b) => Math.max(a, b));
  const [floor, ceiling] = [Math.floor(lowest - 0.5), Math.ceil(highest + 0.5)];
  const x = (at) => LEFT + (Math.min(Math.max(at, start), end) - start) / (end - start) * (width - LEFT - 2);
  const y = (value) => BOTTOM - ((value - floor) / (ceiling - floor)) * (BOTTOM - TOP);
  const steps = points.map(([at, value], index) => {
    if (!Number.isFinite(value)) return "";
    const joined = Number.isFinite(points[index - 1]?.[1]);
    return `${joined ? "L" : "M"}${x(at)} ${y(value)}H${x(points[index + 1]?.[0] ?? end)}`;
  });
  const format = hours > 24 ? { month: "short", day: "numeric" } : { weekday: "short", hour: "numeric", minute: "2-digit" };
  const range = t("range", { lowest: lowest.toFixed(1), highest: highest.toFixed(1) });
  return [
    svg(
      "svg",
      { class: "chart", viewBox: `0 0 ${width} ${HEIGHT}`, role: "img", "aria-label": `${label}: ${range}` },
      [floor, (floor + ceiling) / 2, ceiling].map((value) => [
        svg("line", { x1: LEFT, x2: width, y1: y(value), y2: y(value) }),
        svg("text", { x: LEFT - 6, y: y(value) + 4, "text-anchor": "end" }, `${value}`),
      ]),
      Object.entries({ start, middle: (start + end) / 2, end }).map(([anchor, at]) =>
        svg("text", { x: x(at), y: HEIGHT - 4, "text-anchor": anchor }, anchor === "end" ? t("now") : when(at, format)),
      ),
      svg("path", { d: steps.join("") }),
    ),
    dim(range),
  ];
}

function entity({ name, state, unit, history }, temperatureUnit, hours) {
  if (!unit) return card(name, h("div", { class: "reading" }, t(`reading.${state}`)));
  const fahrenheit = unit === "°C" && temperatureUnit === "°F";
  const number = (text) => (fahrenheit ? Number(text) * 1.8 + 32 : Number(text));
  const shown = `${number(state).toFixed(1)} ${fahrenheit ? "°F" : unit}`;
  return card(
    name,
    h("div", { class: "reading" }, state === "unavailable" ? t("reading.unavailable") : shown),
    fitted((width) => chart(name, history.map(([at, value]) => [at * 1000, number(value)]), hours, width)),
  );
}

function sensor(found) {
  const about = h("div", { class: "grow" }, found.id, dim(found.model, found.area, t("counts", found), found.problem));
  const state = found.problem ? "failed" : "ok";
  return h("li", {}, about, h("span", { class: `tag ${state}` }, t(`state.${state}`)));
}

export function sensors(signal) {
  const body = h("div", { class: "cards" });
  let period = new AbortController();
  function follow(hours) {
    period.abort();
    period = new AbortController();
    watch(`api/sensors?hours=${hours}`, 15_000, AbortSignal.any([signal, period.signal]), (found) =>
      show(
        body,
        found.entities.map((each) => entity(each, found.temperature_unit, hours)),
        card(t("found"), list(found.sensors.map(sensor), t("no_sensors")), !found.sensors.length && h("pre", {}, found.wiring)),
      ),
    );
  }
  follow(24);
  const periods = Object.entries(PERIODS).map(([value, key]) => h("option", { value }, t(`period.${key}`)));
  const onchange = ({ target }) => follow(Number(target.value));
  return h("div", { class: "stack" }, h("div", {}, h("select", { "aria-label": t("period"), onchange }, periods)), body);
}
