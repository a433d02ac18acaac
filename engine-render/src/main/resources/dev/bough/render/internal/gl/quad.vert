#version 330 core
// One instance is one quad, laid out as in Quad.java. Frames are drawn with their top row first,
// as images are stored, so one can be read back or sampled with no flip.

layout(location = 0) in vec4 axes;
layout(location = 1) in vec2 centre;
layout(location = 2) in vec4 abgr;
layout(location = 3) in vec4 fill;
layout(location = 4) in uint style;

uniform mat2 projection;
uniform vec2 eye;
uniform vec2 clipPerPixel;
uniform bool crisp;

out vec2 point;       // image: texels. shape: pixels from its centre
flat out vec4 tint;   // premultiplied
flat out vec4 extent; // image: first and last texel centre. shape: corner radii, outline
flat out vec3 detail; // image: page, nearest or -(stencil zoom), 0. shape: half size, 1
#ifdef SMOOTHING
flat out vec2 footprint; // the texels that a pixel covers, or 0 for one sample
#endif
#ifdef USER_SHADER
out vec2 place;       // from (0, 0) at the top left to (1, 1)
flat out vec2 origin; // the point at (0, 0)
flat out vec4 spans;  // from there to the points at (1, 0) and (0, 1)
#endif

const uint PAGE = 0xFFu;
const uint NEAREST = 0x100u;
const uint SHAPE = 0x200u;
const uint STENCIL = 0x400u;
const uint CLOCKWISE = 0x800u;
const uint ANTICLOCKWISE = 0x1000u;
const uint SMOOTH = 0x2000u;

void main() {
  vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
  vec2 right = projection * axes.xy;
  float turn = float((style & CLOCKWISE) != 0u) - float((style & ANTICLOCKWISE) != 0u);
  vec2 nudge = vec2(0.0);
  tint = vec4(abgr.wzy * abgr.x, abgr.x);

  if ((style & SHAPE) == 0u) {
    bool enlarged = 2.001 * length(right) >= (turn == 0.0 ? fill.z : fill.w);
    float nearest = float((style & NEAREST) != 0u || (crisp && enlarged));
    point = fill.xy + fill.zw * (0.5 + 0.5 * (turn == 0.0 ? vec2(corner.x, -corner.y) : turn * corner.yx));
    extent = vec4(fill.xy + 0.5, fill.xy + fill.zw - 0.5);
    detail = vec3(style & PAGE, nearest, 0.0);
    // Pixel art that sits on a half pixel would round this way and that from texel to texel.
    nudge = nearest * vec2(-1.0, 1.0) / 128.0;
    if ((style & STENCIL) != 0u) {
      detail.y = -2.0 * length(right) / fill.z;
    }
  } else {
    vec2 up = projection * axes.zw;
    vec2 halfSize = max(vec2(length(right), length(up)), 1e-6);
    // An upright solid box keeps hard edges, so that boxes side by side show no seam.
    bool hard = fill == vec4(0.0) && right.x * right.y == 0.0 && up.x * up.y == 0.0;
    if (!hard) {
      corner *= 1.0 + 1.0 / halfSize;
    }
    point = corner * halfSize;
    extent = fill / 65535.0 * halfSize.xyxy;
    detail = vec3(hard ? halfSize + 1.0 : halfSize, 1.0);
  }

#ifdef SMOOTHING
  vec2 onScreen = 2.0 * max(vec2(length(right), length(projection * axes.zw)), 1e-6);
  vec2 covered = clamp(fill.zw / (turn == 0.0 ? onScreen : onScreen.yx), 1.0, 16.0);
  footprint = (style & SMOOTH) != 0u && detail.y == 0.0 ? covered : vec2(0.0);
#endif
#ifdef USER_SHADER
  place = 0.5 + vec2(0.5, -0.5) * corner;
  if ((style & SHAPE) != 0u) {
    spans = vec4(onScreen.x, 0.0, 0.0, -onScreen.y);
  } else {
    spans = turn == 0.0 ? vec4(fill.z, 0.0, 0.0, fill.w) : turn * vec4(0.0, fill.w, -fill.z, 0.0);
  }
  origin = ((style & SHAPE) != 0u ? vec2(0.0) : fill.xy + 0.5 * fill.zw) - 0.5 * (spans.xy + spans.zw);
#endif

  vec2 fromEye = (centre - eye) + (corner.x * axes.xy + corner.y * axes.zw);
  gl_Position = vec4((projection * fromEye + nudge) * clipPerPixel, 0.0, 1.0);
}
