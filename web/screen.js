// Draws on the canvas. The other half of this is crates/platform/src/web/surface.rs.
//
// The shaders do what crates/platform/src/render/quad.wgsl does. They are written again here because
// the library that would translate that one is a third of the whole download.

import { element } from "./element.js";

const CORNER = `#version 300 es
uniform vec2 screen;
layout(location = 0) in vec4 rect;
layout(location = 1) in vec2 turn;
layout(location = 2) in vec4 quadSource;
layout(location = 3) in vec4 quadClip;
layout(location = 4) in mat4 quadLight;
layout(location = 8) in vec4 quadTint;
layout(location = 9) in vec4 quadFlags;
out vec2 share;
out vec4 source, clip, tint, flags;
out vec3 topLeft, topRight, bottomLeft, bottomRight;

void main() {
  vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
  vec2 upright = (corner - 0.5) * rect.zw;
  vec2 at = (rect.xy + rect.zw / 2.0 + upright.x * turn + upright.y * vec2(-turn.y, turn.x)) / screen;
  gl_Position = vec4(at.x * 2.0 - 1.0, 1.0 - at.y * 2.0, 0.0, 1.0);
  share = vec2(quadFlags.z > 0.0 ? 1.0 - corner.x : corner.x, corner.y);
  source = quadSource, clip = quadClip, tint = quadTint / 255.0, flags = quadFlags;
  topLeft = quadLight[0].rgb, topRight = quadLight[1].rgb, bottomLeft = quadLight[2].rgb, bottomRight = quadLight[3].rgb;
}`;

// Nothing is `flat`, which is very slow on Apple's GPUs, so what must be whole is rounded.
const SHADE = `#version 300 es
precision highp float;
uniform vec2 screen;
uniform highp sampler2D atlas;
in vec2 share;
in vec4 source, clip, tint, flags;
in vec3 topLeft, topRight, bottomLeft, bottomRight;
out vec4 result;

void main() {
  vec2 at = vec2(gl_FragCoord.x, screen.y - gl_FragCoord.y);
  if (any(lessThan(at, clip.xy)) || any(greaterThan(at, clip.zw))) discard;
  vec2 size = round(source.zw);
  vec2 texel = clamp(floor(share * size + 1.0 / 512.0), vec2(0.0), size - 1.0);
  vec4 color = texelFetch(atlas, ivec2(round(source.xy) + texel), 0);
  vec2 across = (texel + 0.5) / size;
  vec3 light = mix(mix(topLeft, topRight, across.x), mix(bottomLeft, bottomRight, across.x), across.y);
  vec3 lit = min(color.rgb * light / 256.0, color.a);
  result = vec4(mix(lit, tint.rgb * color.a, tint.a), flags.y > 0.5 ? 0.0 : color.a) * (flags.x / 255.0);
}`;

/** For each location in turn: how many numbers it has, and the bytes in each. */
const ATTRIBUTES = [[4, 4], [2, 4], [4, 2], [4, 2], [4, 2], [4, 2], [4, 2], [4, 2], [4, 1], [4, 1]];
const QUAD_BYTES = ATTRIBUTES.reduce((sum, [count, bytes]) => sum + count * bytes, 0);

/** @type {WebGL2RenderingContext} */
let gl;
/** @type {WebGLUniformLocation | null} */
let screen;
/** @type {CanvasRenderingContext2D | null | undefined} */
let plain;
let atlasSide = 0;
let noteDrawn = () => {};

/** Settles once the first frame has been drawn. */
export const firstFrame = new Promise((resolve) => (noteDrawn = () => resolve(undefined)));

export function startWebGl() {
  const context = element("canvas").getContext("webgl2", { alpha: false, antialias: false, depth: false });
  if (!context) throw new Error("there is no WebGL2");
  gl = context;
  const program = gl.createProgram();
  for (const [kind, text] of /** @type {const} */ ([[gl.VERTEX_SHADER, CORNER], [gl.FRAGMENT_SHADER, SHADE]])) {
    const shader = /** @type {WebGLShader} */ (gl.createShader(kind));
    gl.shaderSource(shader, text);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  if (!gl.getProgramParameter(program, gl.LINK_STATUS)) throw new Error(gl.getProgramInfoLog(program) ?? "");
  gl.useProgram(program);
  screen = gl.getUniformLocation(program, "screen");

  gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
  let offset = 0;
  ATTRIBUTES.forEach(([count, bytes], location) => {
    const type = bytes === 4 ? gl.FLOAT : bytes === 2 ? gl.UNSIGNED_SHORT : gl.UNSIGNED_BYTE;
    gl.enableVertexAttribArray(location);
    gl.vertexAttribPointer(location, count, type, false, QUAD_BYTES, offset);
    gl.vertexAttribDivisor(location, 1);
    offset += count * bytes;
  });
  gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.NEAREST);
  gl.enable(gl.BLEND);
  gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
}

/**
 * @param {number} side
 * @param {number} firstRow
 * @param {Uint8Array} rows
 */
export function copyAtlas(side, firstRow, rows) {
  if (side !== atlasSide) gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, side, side, 0, gl.RGBA, gl.UNSIGNED_BYTE, null);
  atlasSide = side;
  if (rows.length > 0) gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, firstRow, side, rows.length / 4 / side, gl.RGBA, gl.UNSIGNED_BYTE, rows);
}

/**
 * @param {number} width
 * @param {number} height
 */
function sized(width, height) {
  const canvas = element("canvas");
  noteDrawn();
  // Setting either clears the canvas, even to what it was.
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  return canvas;
}

/**
 * @param {number} width
 * @param {number} height
 * @param {Float32Array} background
 * @param {Uint8Array} quads
 */
export function drawQuads(width, height, [red, green, blue], quads) {
  sized(width, height);
  gl.viewport(0, 0, width, height);
  gl.uniform2f(screen, width, height);
  gl.clearColor(red, green, blue, 1);
  gl.clear(gl.COLOR_BUFFER_BIT);
  gl.bufferData(gl.ARRAY_BUFFER, quads, gl.STREAM_DRAW);
  gl.drawArraysInstanced(gl.TRIANGLE_STRIP, 0, 4, quads.length / QUAD_BYTES);
}

/**
 * @param {number} width
 * @param {number} height
 * @param {Uint8Array<ArrayBuffer>} pixels Part of the program's own memory.
 */
export function putPixels(width, height, pixels) {
  const canvas = sized(width, height);
  plain ??= canvas.getContext("2d", { alpha: false });
  plain?.putImageData(new ImageData(new Uint8ClampedArray(pixels.buffer, pixels.byteOffset, pixels.length), width, height), 0, 0);
}
