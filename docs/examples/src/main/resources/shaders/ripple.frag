uniform float time;
uniform float strength;

vec4 shade(vec2 uv) {
  vec2 at = (uv - 0.5) * 1.2 + 0.5;
  at.x += strength * sin(20.0 * uv.y + 5.0 * time);
  return at == clamp(at, 0.0, 1.0) ? picture(at) : vec4(0.0);
}
