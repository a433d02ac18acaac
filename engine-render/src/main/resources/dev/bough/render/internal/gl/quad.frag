#version 330 core

uniform sampler2DArray pages;
uniform vec2 texelSize;

in vec2 point;
flat in vec4 tint;
flat in vec4 extent;
flat in vec3 detail;

out vec4 color;

// Staying between the outermost texel centres keeps a neighbouring region from bleeding in.
vec4 image() {
  vec2 texel = clamp(detail.y > 0.0 ? floor(point) + 0.5 : point, extent.xy, extent.zw);
  return textureLod(pages, vec3(texel * texelSize, detail.x), 0.0);
}

#ifdef SHAPES
// The share of this pixel that a box with elliptic corners covers.
float coverage(vec2 halfSize, vec2 radii) {
  vec2 beyond = abs(point) - halfSize;
  vec2 sides = clamp(min(0.5 - beyond, 2.0 * halfSize), 0.0, 1.0);
  vec2 safeRadii = max(radii, 1e-3);
  vec2 inCorner = max(beyond + radii, 1e-4) / safeRadii;
  float reach = length(inCorner);
  float outside = (reach - 1.0) * reach / length(inCorner / safeRadii);
  float rounded = min(radii.x, radii.y) > 0.0 ? clamp(0.5 - outside, 0.0, 1.0) : 1.0;
  return min(sides.x * sides.y, rounded);
}

float shape() {
  float hole = extent.z > 0.0 ? coverage(detail.xy - extent.zw, extent.xy - extent.zw) : 0.0;
  return max(coverage(detail.xy, extent.xy) - hole, 0.0);
}
#endif

void main() {
#ifdef SHAPES
  if (detail.z > 0.0) {
    color = tint * shape();
    return;
  }
  if (detail.y < 0.0) {
    color = tint * clamp(0.5 - detail.y * (image().a - 0.5), 0.0, 1.0);
    return;
  }
#endif
  color = tint * image();
}
