// Prints ease_values.txt. It needs `npm install d3-ease@3.0.2 bezier-easing@3.2.0`.
import * as d3 from "d3-ease";
import bezier from "bezier-easing";

const times = [0.01, 0.1, 0.25, 0.37, 0.5, 0.63, 0.75, 0.9, 0.99];
const row = (name, ease) => console.log(`${name}: ${times.map((t) => ease(t).toFixed(6)).join(" ")}`);

console.log(`times: ${times.join(" ")}`);
const families = {
  sine: "Sin", quad: "Quad", cubic: "Cubic", quart: "Poly", quint: "Poly",
  expo: "Exp", circ: "Circle", back: "Back", elastic: "Elastic", bounce: "Bounce",
};
for (const [name, family] of Object.entries(families)) {
  for (const [ending, form] of [["in", "In"], ["out", "Out"], ["in_out", "InOut"]]) {
    const ease = d3[`ease${family}${form}`];
    row(`${name}_${ending}`, family === "Poly" ? ease.exponent(name === "quart" ? 4 : 5) : ease);
  }
}
for (const points of [
  [0.25, 0.1, 0.25, 1], [0.42, 0, 0.58, 1], [0, 0, 1, 1], [0, 1, 0, 1], [1, 0, 0.2, 1],
  [0.68, -0.55, 0.27, 1.55], [0.3, 2.5, 0.7, -1.5], [0.1, -3, 0.9, 4],
]) {
  row(`cubic_bezier(${points.join(", ")})`, bezier(...points));
}
