#version 330 core

uniform sampler2DArray pages;
uniform vec2 texelSize;

in vec2 point;
flat in vec4 tint;
flat in vec4 extent;
flat in vec3 detail;
#ifdef SMOOTHING
flat in vec2 footprint;
#endif

out vec4 color;

// Staying between the outermost texel centres keeps a neighbouring region from bleeding in.
vec4 sampled(vec2 texel) {
  return textureLod(pages, vec3(clamp(texel, extent.xy, extent.zw) * texelSize, detail.x), 0.0);
}

#ifdef SMOOTHING
// The mean over the footprint. Each sample is placed so that it weighs four texels rightly.
vec4 averaged(vec2 at) {
  vec2 low = at - 0.5 * footprint;
  vec2 high = at + 0.5 * footprint;
  vec4 sum = vec4(0.0);
  for (float y = floor(low.y); y < high.y; y += 2.0) {
    for (float x = floor(low.x); x < high.x; x += 2.0) {
      vec2 cell = vec2(x, y);
      vec2 both = min(cell + 2.0, high) - max(cell, low);
      vec2 second = clamp(high - cell - 1.0, 0.0, 1.0);
      sum += both.x * both.y * sampled(cell + 0.5 + second / max(both, 1e-6));
    }
  }
  return sum / (footprint.x * footprint.y);
}
#endif

vec4 image(vec2 at) {
#ifdef SMOOTHING
  if (footprint.x > 0.0) {
    return averaged(at);
  }
#endif
  return sampled(detail.y > 0.0 ? floor(at) + 0.5 : at);
}

#ifdef SHAPES
// The share of this pixel that a box with elliptic corners covers.
float coverage(vec2 at, vec2 halfSize, vec2 radii) {
  vec2 beyond = abs(at) - halfSize;
  vec2 sides = clamp(min(0.5 - beyond, 2.0 * halfSize), 0.0, 1.0);
  vec2 safeRadii = max(radii, 1e-3);
  vec2 inCorner = max(beyond + radii, 1e-4) / safeRadii;
  float reach = length(inCorner);
  float outside = (reach - 1.0) * reach / length(inCorner / safeRadii);
  float rounded = min(radii.x, radii.y) > 0.0 ? clamp(0.5 - outside, 0.0, 1.0) : 1.0;
  return min(sides.x * sides.y, rounded);
}

float shape(vec2 at) {
  float hole = extent.z > 0.0 ? coverage(at, detail.xy - extent.zw, extent.xy - extent.zw) : 0.0;
  return max(coverage(at, detail.xy, extent.xy) - hole, 0.0);
}
#endif

vec4 filling(vec2 at) {
#ifdef SHAPES
  if (detail.z > 0.0) {
    return tint * shape(at);
  }
  if (detail.y < 0.0) {
    return tint * clamp(0.5 - detail.y * (sampled(at).a - 0.5), 0.0, 1.0);
  }
#endif
  return tint * image(at);
}

#ifdef USER_SHADER
in vec2 place;
flat in vec2 origin;
flat in vec4 spans;

vec4 shade(vec2 uv);

vec4 picture(vec2 uv) {
  vec4 found = filling(origin + uv.x * spans.xy + uv.y * spans.zw);
  return vec4(found.rgb / max(found.a, 1e-6), found.a);
}

vec2 pictureSize() {
  return vec2(length(spans.xy), length(spans.zw));
}

void main() {
  vec4 straight = clamp(shade(place), 0.0, 1.0);
  color = vec4(straight.rgb * straight.a, straight.a);
}
#else
void main() {
  color = filling(point);
}
#endif
