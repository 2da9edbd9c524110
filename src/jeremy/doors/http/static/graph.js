// Draws nodes and edges. The layout starts from a spiral, so one graph always looks the same.

import { svg } from "./dom.js";
import { t } from "./words.js";

const ROUNDS = 250;
const GOLDEN_ANGLE = 2.39996;
const LONGEST_LABEL = 18;

/** Every two nodes push apart, edges pull together, and the middle draws them all a little. */
function layOut(nodes, edges, width, height) {
  const spacing = Math.sqrt((width * height) / nodes.length) * 0.6;
  const places = new Map(
    nodes.map(({ id }, index) => {
      const [radius, angle] = [(spacing / 2) * Math.sqrt(index), index * GOLDEN_ANGLE];
      return [id, { x: radius * Math.cos(angle), y: radius * Math.sin(angle) }];
    }),
  );
  const all = [...places.values()];
  function push(a, b, force) {
    const distance = Math.hypot(a.x - b.x, a.y - b.y) || 1;
    a.dx += ((a.x - b.x) / distance) * force(distance);
    a.dy += ((a.y - b.y) / distance) * force(distance);
  }
  for (let round = 0; round < ROUNDS; round++) {
    for (const place of all) {
      Object.assign(place, { dx: -place.x, dy: -place.y * 1.4 });
      for (const other of all) push(place, other, (distance) => spacing ** 2 / distance);
    }
    for (const { from, to } of edges) {
      const pull = (distance) => -distance;
      push(places.get(from), places.get(to), pull);
      push(places.get(to), places.get(from), pull);
    }
    for (const place of all) {
      const step = Math.min(1, (spacing * (1 - round / ROUNDS)) / 4 / (Math.hypot(place.dx, place.dy) || 1));
      place.x += place.dx * step;
      place.y += place.dy * step;
    }
  }
  for (const [axis, size, margin] of [["x", width, 55], ["y", height, 32]]) {
    const values = all.map((place) => place[axis]);
    const [least, most] = [Math.min(...values), Math.max(...values)];
    const scale = Math.min(1.5, (size - 2 * margin) / (most - least || 1));
    for (const place of all) place[axis] = size / 2 + (place[axis] - (least + most) / 2) * scale;
  }
  return places;
}

export function graph({ nodes, edges }, width, chosen, choose) {
  const height = Math.min(480, 160 + nodes.length * 24);
  const ids = new Set(nodes.map((node) => node.id));
  const drawn = edges.filter(({ from, to }) => ids.has(from) && ids.has(to));
  const places = layOut(nodes, drawn, width, height);
  const lines = drawn.map(({ from, to, label, fact }) => {
    const [a, b] = [places.get(from), places.get(to)];
    const ends = { x1: a.x, y1: a.y, x2: b.x, y2: b.y };
    return svg("line", { ...ends, "stroke-dasharray": !fact && "2 4" }, svg("title", {}, label));
  });
  const dots = nodes.map((node) => {
    const { x, y } = places.get(node.id);
    const radius = 6 + Math.min(8, 2 * Math.log1p(node.memories));
    const letters = [...node.name];
    return svg(
      "g",
      {
        class: node.kind,
        transform: `translate(${x} ${y})`,
        role: "button",
        tabindex: 0,
        "aria-label": `${node.name}, ${t(`kind.${node.kind}`)}`,
        "aria-current": node.id === chosen,
        onclick: () => choose(node.id),
        onkeydown: ({ key }) => (key === "Enter" || key === " ") && choose(node.id),
      },
      svg("circle", { r: radius }),
      svg("text", { y: radius + 13 }, letters.length > LONGEST_LABEL ? `${letters.slice(0, LONGEST_LABEL).join("")}…` : node.name),
    );
  });
  return svg("svg", { class: "graph", viewBox: `0 0 ${width} ${height}`, role: "group" }, lines, dots);
}
