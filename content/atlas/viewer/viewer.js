// The atlas's page. `felucca-tool atlas` writes the pictures and atlas.js beside it.
"use strict";

/**
 * @typedef {{name: string, kind: string, group: string, x: number, y: number}} Place
 * @typedef {{name: string, weight: number, min: number, max: number}} Encounter
 * @typedef {object} Atlas
 * @property {string} name
 * @property {number} size tiles a side
 * @property {number} side of the layers
 * @property {Record<string, number[]>} layers each as runs: a value, then a length
 * @property {string[]} biomes
 * @property {string[]} realms
 * @property {string[]} provinces numbered from 1 in their layer
 * @property {{name: string, encounters: Encounter[]}[]} zones
 * @property {{name: string, deposits: number[][]}[]} resources a deposit is x, y and a realm
 * @property {Place[]} places the most important first
 * @property {number[][]} ferries
 */

/** @type {Atlas} */
const atlas = window.ATLAS;
const SHEET = 1024;
const PANEL_PIXELS = 290;
const TILES_A_MINUTE = 240;
const REALM_COLOURS = ["", "#c0392b", "#2e9e4f", "#d9a520", "#3f6fd0", "#8d8d9a", "#7b3fa0"];
const DANGER_COLOURS = ["", "#3fae5a", "#c8c83c", "#e08a28", "#d23c28", "#7a1f6a"];

// The size of a group's names, and the pixels across the world at which it appears.
/** @type {Record<string, [number, number]>} */
const MARKS = {
  capital: [21, 0],
  city: [17, 0],
  town: [14, atlas.size / 12],
  village: [12, atlas.size / 6],
  fort: [12, atlas.size / 4],
  dungeon: [12, atlas.size / 6],
  landing: [11, atlas.size / 2],
  site: [11, atlas.size / 1.5],
};

/** @type {(id: string) => any} */
const element = (id) => document.getElementById(id);
/** @type {HTMLCanvasElement} */
const canvas = element("map");
const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
const fit = Math.min(innerWidth, innerHeight) / atlas.size;
const besidePanel = Math.min(PANEL_PIXELS, innerWidth - atlas.size * fit) / 2 / fit;
const view = { x: atlas.size / 2 - besidePanel, y: atlas.size / 2, scale: fit };
/** @type {Map<string, HTMLImageElement>} */
const pictures = new Map();
/** @type {HTMLCanvasElement | null} */
let overlay = null;
/** @type {Place[]} */
let shown = [];
let drawing = false;

/** @type {Record<string, Uint16Array>} */
const layers = {};
for (const [name, runs] of Object.entries(atlas.layers)) {
  layers[name] = new Uint16Array(atlas.side ** 2);
  for (let i = 0, at = 0; i < runs.length; at += runs[i + 1], i += 2) {
    layers[name].fill(runs[i], at, at + runs[i + 1]);
  }
}

/** @type {(tag: string, text: string, parent: Element) => any} */
function add(tag, text, parent) {
  return parent.appendChild(Object.assign(document.createElement(tag), { textContent: text }));
}

/** @type {(id: string, rows: (string | number)[][]) => void} */
function fillList(id, rows) {
  element(id).replaceChildren();
  for (const [term, value] of rows) {
    add("dt", `${term}`, element(id));
    add("dd", `${value}`, element(id));
  }
}

/** @type {(x: number, y: number) => [number, number]} */
const toScreen = (x, y) => [
  (x - view.x) * view.scale + innerWidth / 2,
  (y - view.y) * view.scale + innerHeight / 2,
];

/** @type {(x: number, y: number) => [number, number]} */
const toWorld = (x, y) => [
  (x - innerWidth / 2) / view.scale + view.x,
  (y - innerHeight / 2) / view.scale + view.y,
];

/** @type {(name: string, x: number, y: number, tilesAPixel: number) => void} */
function drawPicture(name, x, y, tilesAPixel) {
  let picture = pictures.get(name);
  if (!picture) {
    picture = Object.assign(new Image(), { onload: redraw, src: name });
    pictures.set(name, picture);
  }
  const zoom = tilesAPixel * view.scale;
  pen.imageSmoothingEnabled = zoom < 1;
  if (picture.naturalWidth) {
    pen.drawImage(picture, ...toScreen(x, y), picture.width * zoom, picture.height * zoom);
  }
}

function drawLand() {
  drawPicture("overview.png", 0, 0, 4);
  const [west, north] = toWorld(0, 0).map((at) => Math.max(Math.floor(at / SHEET), 0));
  const [east, south] = toWorld(innerWidth, innerHeight).map((at) => Math.min(at, atlas.size));
  for (let row = north; view.scale > 0.35 && row * SHEET < south; row++) {
    for (let column = west; column * SHEET < east; column++) {
      drawPicture(`sheet_${column}_${row}.png`, column * SHEET, row * SHEET, 1);
    }
  }
  if (overlay) {
    pen.globalAlpha = 0.45;
    pen.imageSmoothingEnabled = true;
    pen.drawImage(overlay, ...toScreen(0, 0), atlas.size * view.scale, atlas.size * view.scale);
    pen.globalAlpha = 1;
  }
  pen.setLineDash([5, 6]);
  pen.lineWidth = 1;
  pen.strokeStyle = "#e6dfcf99";
  pen.beginPath();
  for (const [fromX, fromY, toX, toY] of atlas.ferries) {
    pen.moveTo(...toScreen(fromX, fromY));
    pen.lineTo(...toScreen(toX, toY));
  }
  pen.stroke();
  pen.setLineDash([]);
}

/** @type {(x: number, y: number, radius: number, colour: string) => void} */
function drawMark(x, y, radius, colour) {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.stroke();
  pen.fill();
}

/** @type {(text: string, x: number, y: number) => void} */
function drawText(text, x, y) {
  pen.fillStyle = "#f6efdc";
  pen.strokeText(text, x, y);
  pen.fillText(text, x, y);
}

function drawPlaces() {
  /** @type {number[][]} */
  const labels = [];
  shown = [];
  for (const place of atlas.places) {
    const [size, from] = MARKS[place.group];
    const [x, y] = toScreen(place.x, place.y);
    if (atlas.size * view.scale < from || x < 0 || y < 0 || x > innerWidth || y > innerHeight) {
      continue;
    }
    shown.push(place);
    drawMark(x, y, size / 5, place.group === "dungeon" ? "#d2503c" : "#f0d68c");
    pen.font = `${size}px "EB Garamond", Georgia, serif`;
    const half = pen.measureText(place.name).width / 2 + 3;
    if (labels.every(([a, b, c]) => Math.abs(a - x) > c + half || Math.abs(b - y) > size + 4)) {
      labels.push([x, y, half]);
      drawText(place.name, x, y - size / 2);
    }
  }
  for (const [x, y] of atlas.resources[element("resource").value]?.deposits ?? []) {
    drawMark(...toScreen(x, y), 5, "#5ff0e0");
  }
}

function drawScale() {
  const minutes = [60, 30, 10, 5, 2, 1, 0.5, 0.1].find((n) => n * TILES_A_MINUTE * view.scale < 260);
  const tiles = (minutes ?? 0.1) * TILES_A_MINUTE;
  const width = tiles * view.scale;
  pen.font = '15px "EB Garamond", Georgia, serif';
  drawText(`${tiles} m, ${minutes} min at a run`, innerWidth - 150, innerHeight - 32);
  pen.fillRect(innerWidth - 150 - width / 2, innerHeight - 24, width, 3);
}

function draw() {
  drawing = false;
  canvas.width = innerWidth * devicePixelRatio;
  canvas.height = innerHeight * devicePixelRatio;
  pen.scale(devicePixelRatio, devicePixelRatio);
  drawLand();
  Object.assign(pen, { lineWidth: 3, lineJoin: "round", strokeStyle: "#14171c" });
  pen.textAlign = "center";
  drawPlaces();
  drawScale();
}

function redraw() {
  if (!drawing) requestAnimationFrame(draw);
  drawing = true;
}

/** @type {(layer: string, value: number) => string} */
function colourOf(layer, value) {
  if (layer === "province") return `hsl(${(value * 137) % 360} 70% 50%)`;
  return (layer === "realm" ? REALM_COLOURS : DANGER_COLOURS)[value];
}

/** @type {(layer: string) => void} */
function showLegend(layer) {
  /** @type {Record<string, string[]>} */
  const names = { realm: atlas.realms, danger: ["", "1", "2", "3", "4", "5"] };
  element("legend").replaceChildren();
  names[layer]?.forEach((name, value) => {
    if (value) add("li", name, element("legend")).style.borderColor = colourOf(layer, value);
  });
}

function chooseOverlay() {
  const layer = element("overlay").value;
  showLegend(layer);
  overlay = layer ? document.createElement("canvas") : null;
  if (overlay) {
    overlay.width = overlay.height = atlas.side;
    const brush = /** @type {CanvasRenderingContext2D} */ (overlay.getContext("2d"));
    layers[layer].forEach((value, i) => {
      if (!value) return;
      brush.fillStyle = colourOf(layer, value);
      brush.fillRect(i % atlas.side, Math.floor(i / atlas.side), 1, 1);
    });
  }
  redraw();
}

function chooseResource() {
  const deposits = atlas.resources[element("resource").value]?.deposits ?? [];
  const counts = atlas.realms.map((name, i) => [name, deposits.filter((d) => d[2] === i).length]);
  fillList(
    "scarcity",
    counts.filter(([, count]) => count),
  );
  redraw();
}

/** @type {(x: number, y: number) => void} */
function describe(x, y) {
  if (x < 0 || y < 0 || x >= atlas.size || y >= atlas.size) return;
  const [column, row] = [x, y].map((at) => Math.floor((at / atlas.size) * atlas.side));
  /** @type {(layer: string) => number} */
  const at = (layer) => layers[layer][row * atlas.side + column];
  const place = shown.find((each) => Math.hypot(each.x - x, each.y - y) * view.scale < 10);
  const biome = atlas.biomes[at("biome")];
  element("here").textContent = place ? place.name : biome;
  const rows = [[place ? place.kind.replaceAll("_", " ") : "at", `${Math.floor(x)}, ${Math.floor(y)}`]];
  if (at("realm")) {
    const zone = atlas.zones[at("zone")];
    const met = zone.encounters.filter((e) => e.min <= at("danger") && at("danger") <= e.max);
    const total = met.reduce((sum, encounter) => sum + encounter.weight, 0);
    rows.push(["realm", atlas.realms[at("realm")]], ["province", atlas.provinces[at("province") - 1] ?? ""]);
    rows.push(["zone", zone.name], ["danger", `${at("danger")} of 5`]);
    met.sort((a, b) => b.weight - a.weight);
    rows.push(...met.map((each) => [each.name, `${Math.round((100 * each.weight) / total)} %`]));
  }
  fillList("details", rows);
}

/** @type {(factor: number, x: number, y: number) => void} */
function zoomAbout(factor, x, y) {
  const [beforeX, beforeY] = toWorld(x, y);
  view.scale = Math.min(Math.max(view.scale * factor, fit / 2), 8);
  const [afterX, afterY] = toWorld(x, y);
  view.x += beforeX - afterX;
  view.y += beforeY - afterY;
  redraw();
}

/** @type {(right: number, down: number) => void} */
function pan(right, down) {
  view.x = Math.min(Math.max(view.x + right / view.scale, 0), atlas.size);
  view.y = Math.min(Math.max(view.y + down / view.scale, 0), atlas.size);
  redraw();
}

function search() {
  const wanted = element("search").value.trim().toLowerCase();
  /** @type {(place: Place) => boolean} */
  const fits = (place) => `${place.name} ${place.kind.replaceAll("_", " ")}`.toLowerCase().includes(wanted);
  element("found").replaceChildren();
  for (const place of wanted ? atlas.places.filter(fits).slice(0, 10) : []) {
    add("button", place.name, add("li", "", element("found"))).onclick = () => {
      Object.assign(view, { x: place.x, y: place.y, scale: 3 });
      draw();
      describe(place.x, place.y);
    };
  }
  if (wanted && !element("found").firstChild) add("li", "No such place", element("found"));
}

/** @type {Record<string, () => void>} */
const KEYS = {
  ArrowLeft: () => pan(-80, 0),
  ArrowRight: () => pan(80, 0),
  ArrowUp: () => pan(0, -80),
  ArrowDown: () => pan(0, 80),
  "+": () => zoomAbout(1.5, innerWidth / 2, innerHeight / 2),
  "=": () => zoomAbout(1.5, innerWidth / 2, innerHeight / 2),
  "-": () => zoomAbout(1 / 1.5, innerWidth / 2, innerHeight / 2),
};

canvas.onkeydown = (event) => KEYS[event.key]?.();
canvas.ondblclick = (event) => zoomAbout(2, event.clientX, event.clientY);
canvas.onwheel = (event) => {
  event.preventDefault();
  zoomAbout(event.deltaY < 0 ? 1.25 : 0.8, event.clientX, event.clientY);
};
canvas.onpointermove = (event) => {
  if (event.buttons) pan(-event.movementX, -event.movementY);
  else describe(...toWorld(event.clientX, event.clientY));
};
window.onresize = redraw;
element("search").oninput = search;
element("search").onkeydown = (/** @type {KeyboardEvent} */ event) => {
  if (event.key === "Enter") element("found").querySelector("button")?.click();
};
element("overlay").onchange = chooseOverlay;
element("resource").onchange = chooseResource;

document.title = element("title").textContent = `Atlas of ${atlas.name}`;
atlas.resources.forEach(({ name }, i) => (add("option", name, element("resource")).value = i));
[atlas.name, ...atlas.provinces].forEach((name, i) => {
  add("a", name, add("li", "", element("parchments"))).href = i ? `province_${i}.svg` : "world.svg";
});
redraw();
