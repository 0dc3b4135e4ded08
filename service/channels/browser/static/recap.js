// The end of a game, on the page and as a picture to share.

import { h, icon, ICONS } from "./dom.js";
import { button, heading, ring, shown } from "./parts.js";
import { t } from "./state.js";

const INK = "#241b4e";
const COLOURS = { right: "#12874f", wrong: "#d0312d", passed: "#a86500", cancelled: "#6b6685" };

export function recap(game, ...actions) {
  const card = ({ word, outcome, note, fallen }, order) =>
    h(
      "li.card",
      { "--order": order },
      h("span.mark", { class: outcome }, icon(outcome)),
      h("p", h("b", word), " ", h("span", shown(note)), " ", fallen.map((clue) => [h("s", clue), " "])),
    );
  return [
    h(".final", ring(game.rounds.map(({ outcome }) => outcome), game.score), h("div", h("p.over", t("end.over")), heading(game.score_line, game.rating))),
    actions.some(Boolean) && h(".actions", actions, button(t("end.share"), () => share(game), { symbol: "share" })),
    h("ol.cards", game.rounds.map(card)),
  ];
}

async function share(game) {
  const blob = await new Promise((resolve) => draw(game).toBlob(resolve));
  const files = [new File([blob], "just-one.png", { type: "image/png" })];
  if (navigator.canShare?.({ files })) return navigator.share({ files, text: game.score_line }).catch(() => {});
  Object.assign(document.createElement("a"), { href: URL.createObjectURL(blob), download: files[0].name }).click();
}

function draw({ title, score, score_line, rating, players, rounds, footer }) {
  const height = 440 + Math.ceil(rounds.length / 2) * 156;
  const canvas = Object.assign(document.createElement("canvas"), { width: 1120, height });
  const pen = canvas.getContext("2d");
  const box = (colour, ...shape) => {
    pen.fillStyle = colour;
    pen.beginPath();
    pen.roundRect(...shape);
    pen.fill();
  };
  const write = (text, x, y, size, colour, room, { weight = 500, align = "left" } = {}) => {
    Object.assign(pen, { font: `${weight} ${size}px Inter, sans-serif`, fillStyle: colour, textAlign: align });
    pen.fillText(text, x, y, room);
    return Math.min(room, pen.measureText(text).width);
  };
  const mark = (outcome, x, y) => {
    box(COLOURS[outcome], x, y, 54, 54, 27);
    pen.save();
    pen.setTransform(1.5, 0, 0, 1.5, x + 9, y + 9);
    Object.assign(pen, { strokeStyle: "#fff", lineWidth: 3.2, lineCap: "round", lineJoin: "round" });
    pen.stroke(new Path2D(ICONS[outcome]));
    pen.restore();
  };
  box("#f3ecdd", 0, 0, 1120, height, 0);
  box(INK, 0, 0, 1120, 330, 0);
  write(title, 330, 90, 36, "#ffc93c", 750, { weight: 800 });
  write(score_line, 330, 165, 68, "#fff", 750, { weight: 800 });
  write(rating, 330, 220, 34, "#cfc8f5", 750);
  write(players.map(shown).join(", "), 330, 275, 28, "#cfc8f5", 750);
  write(score, 165, 202, 104, "#fff", 150, { weight: 800, align: "center" });
  write(footer, 560, height - 32, 28, "#5b5578", 1000, { align: "center" });
  rounds.forEach(({ word, outcome, note, fallen }, index) => {
    const angle = (turn) => ((index + turn) / rounds.length - 0.25) * 2 * Math.PI;
    Object.assign(pen, { strokeStyle: outcome === "right" ? "#ffc93c" : "#473a85", lineWidth: 24 });
    pen.beginPath();
    pen.arc(165, 165, 108, angle(0.06), angle(0.94));
    pen.stroke();
    const [x, y] = [28 + (index % 2) * 540, 358 + Math.floor(index / 2) * 156];
    box("#fff", x, y, 524, 142, 18);
    mark(outcome, x + 18, y + 14);
    write(word, x + 88, y + 54, 40, INK, 420, { weight: 800 });
    write(shown(note), x + 88, y + 90, 26, "#5b5578", 420);
    box("#a82c28", x + 88, y + 115, write(fallen.join("  "), x + 88, y + 124, 26, "#a82c28", 420), 2, 0);
  });
  return canvas;
}
