// Draws nodes and labelled edges. The layout has no chance in it, so one graph always looks the same.

import { h, svg } from "./dom.js";
import { named, t } from "./words.js";

const ROUNDS = 300;
const GOLDEN_ANGLE = 2.39996;
const LONGEST_LABEL = 18;
const EDGE_PX = 118; // Room for a label between two names.
const CLEAR_PX = [104, 62]; // Across and down, around each node.
const AREA_PX = 12_000; // For each node.
const MARGIN_PX = [56, 32];

/** "I" and "we", when nobody is named, are a node that memory calls "household". */
export const nameOf = (node) => (node.name === "household" ? t("household") : node.name);

function short(text) {
  const letters = [...text];
  return letters.length > LONGEST_LABEL ? `${letters.slice(0, LONGEST_LABEL).join("")}…` : text;
}

/** Each node starts beside one that it is joined to, so that few edges have to cross. */
function firstPlaces(nodes, edges) {
  const places = new Map();
  let groups = 0;
  function spread(id, x, y, facing) {
    places.set(id, { x, y });
    const others = edges.flatMap(({ from, to }) => (from === id ? [to] : to === id ? [from] : []));
    const next = [...new Set(others)].filter((other) => !places.has(other));
    next.forEach((other) => places.set(other, null));
    next.forEach((other, index) => {
      const angle = facing == null ? (index * 2 * Math.PI) / next.length : facing + (index - (next.length - 1) / 2) * 0.8;
      spread(other, x + EDGE_PX * Math.cos(angle), y + EDGE_PX * Math.sin(angle), angle);
    });
  }
  for (const { id } of nodes) {
    if (places.has(id)) continue;
    const [radius, angle] = [groups && EDGE_PX * (2 + Math.sqrt(groups)), groups * GOLDEN_ANGLE];
    spread(id, radius * Math.cos(angle), radius * Math.sin(angle), groups++ ? angle + Math.PI / 2 : null);
  }
  return places;
}

/** Edges are springs. A node pushes away whatever is too near, and so does an edge's label. */
function layOut(nodes, edges, width, height) {
  const places = firstPlaces(nodes, edges);
  const all = [...places.values()];
  const ends = edges.map(({ from, to }) => [places.get(from), places.get(to)]);
  function move(movers, others, dx, dy) {
    for (const place of movers) Object.assign(place, { x: place.x + dx, y: place.y + dy });
    for (const place of others) Object.assign(place, { x: place.x - dx, y: place.y - dy });
  }
  function keepClear(movers, others, dx, dy, size) {
    const nearness = Math.hypot(dx / CLEAR_PX[0], dy / CLEAR_PX[1]) / size;
    if (nearness >= 1) return;
    const share = (0.25 * (1 - nearness)) / Math.max(nearness, 0.1);
    move(movers, others, (dx || 1) * share, (dy || 1) * share);
  }
  for (let round = 0; round < ROUNDS; round++) {
    for (const [a, b] of ends) {
      const stretch = 0.1 * (1 - EDGE_PX / (Math.hypot(a.x - b.x, a.y - b.y) || 1));
      move([b], [a], (a.x - b.x) * stretch, (a.y - b.y) * stretch);
    }
    for (const [index, place] of all.entries()) {
      for (const other of all.slice(index + 1)) keepClear([place], [other], place.x - other.x, place.y - other.y, 1.1);
      for (const [a, b] of ends) {
        if (place !== a && place !== b) keepClear([place], [a, b], place.x - (a.x + b.x) / 2, place.y - (a.y + b.y) / 2 + 6, 0.8);
      }
    }
    // The walls close in little by little, which tangles less than starting within them.
    const slack = 1 + 2 * Math.max(0, 1 - (1.5 * round) / ROUNDS);
    const within = (value, size, margin) => Math.sign(value) * Math.min(Math.abs(value), (size / 2 - margin) * slack);
    for (const place of all) {
      Object.assign(place, { x: within(place.x * 0.998, width, MARGIN_PX[0]), y: within(place.y * 0.998, height, MARGIN_PX[1]) });
    }
  }
  return places;
}

/** One line for each pair. That two are merely named together is drawn only for a node with no fact. */
function linesOf(nodes, edges) {
  const ids = new Set(nodes.map((node) => node.id));
  const lines = new Map();
  const joined = new Set();
  for (const { from, to, label, fact } of edges) {
    if (!ids.has(from) || !ids.has(to) || from === to) continue;
    if (!fact && joined.has(from) && joined.has(to)) continue;
    const pair = [from, to].sort().join();
    if (!lines.has(pair)) lines.set(pair, { from, to, labels: [] });
    if (fact) lines.get(pair).labels.push(named("predicate", label));
    joined.add(from).add(to);
  }
  return [...lines.values()];
}

function line(a, b, labels) {
  const length = Math.hypot(b.x - a.x, b.y - a.y);
  const degrees = (Math.atan2(b.y - a.y, b.x - a.x) * 180) / Math.PI;
  const ends = { x1: a.x, y1: a.y, x2: b.x, y2: b.y };
  if (!labels.length) return svg("line", { ...ends, "stroke-dasharray": "2 4" });
  const gap = degrees < -35 && degrees > -145 ? 36 : 16; // From below, it stops under the name.
  const head = { d: `M${length - gap} 0l-7 -3.5v7z`, transform: `translate(${a.x} ${a.y}) rotate(${degrees})` };
  return [svg("line", ends), svg("path", head)];
}

const widthOf = (text, size) => [...text].reduce((sum, letter) => sum + size * (letter > "\u2e7f" ? 1 : 0.6), 0);

/** An edge's label goes by its middle, or as near as it can without being hidden by a node or its name. */
function label(a, b, labels, taken) {
  if (!labels.length) return null;
  const text = short(labels.join(", "));
  const spots = [7, -4, 18].flatMap((down) =>
    [0.5, 0.4, 0.6, 0.3, 0.7].map((along) => ({ x: a.x + (b.x - a.x) * along, y: a.y + (b.y - a.y) * along + down })),
  );
  const isClear = ({ x, y }) =>
    taken.every((box) => Math.abs(box.y - y) > 13 || Math.abs(box.x - x) > (box.width + widthOf(text, 11)) / 2);
  return svg("text", { class: "edge", ...(spots.find(isClear) ?? spots[0]) }, text);
}

const radiusOf = (node) => (node.kind === "Person" ? 13 : 7);

/** 小明 and 小红 are told apart by what follows the 小. */
const initialOf = (node) => [...nameOf(node).replace(/^[小老阿](?=.)/, "")][0].toUpperCase();

function dot(node, { x, y }, chosen, choose) {
  const radius = radiusOf(node);
  function onkeydown(event) {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    return choose(node.id);
  }
  return svg(
    "g",
    {
      class: node.kind,
      transform: `translate(${x} ${y})`,
      role: "button",
      tabindex: 0,
      "aria-label": `${nameOf(node)}, ${t(`kind.${node.kind}`)}`,
      "aria-current": node.id === chosen,
      onclick: () => choose(node.id),
      onkeydown,
    },
    svg("circle", { r: radius }),
    node.kind === "Person" && svg("text", { class: "initial", y: 4.5 }, initialOf(node)),
    svg("text", { class: "name", y: radius + 14 }, short(nameOf(node))),
  );
}

/** Words keep their size, so a graph that is too big for its card scrolls. */
export function graph({ nodes, edges }, cardWidth, chosen, choose) {
  const width = Math.max(cardWidth, nodes.length > 30 ? Math.sqrt(nodes.length * AREA_PX) : 0);
  const drawn = linesOf(nodes, edges);
  const places = layOut(nodes, drawn, width, Math.max(320, (nodes.length * AREA_PX) / width));
  const heights = [...places.values()].map(({ y }) => y);
  const top = Math.min(...heights) - MARGIN_PX[1];
  const height = Math.max(...heights) + MARGIN_PX[1] - top;
  const taken = nodes.flatMap((node) => {
    const { x, y } = places.get(node.id);
    const name = { x, y: y + radiusOf(node) + 14, width: widthOf(short(nameOf(node)), 14) };
    return [name, { x, y: y + 4, width: 2 * radiusOf(node) }];
  });
  const drawing = svg(
    "svg",
    { class: "graph", width, height, viewBox: `${-width / 2} ${top} ${width} ${height}`, role: "group" },
    [line, label].map((draw) => drawn.map(({ from, to, labels }) => draw(places.get(from), places.get(to), labels, taken))),
    nodes.map((node) => dot(node, places.get(node.id), chosen, choose)),
  );
  return h("div", { class: "scrolls" }, drawing);
}
