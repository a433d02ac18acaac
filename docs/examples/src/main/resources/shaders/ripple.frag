uniform float time;
uniform float strength;

vec4 shade(vec2 uv) {
  vec2 inset = (uv - 0.5) * 1.2 + 0.5;
  return picture(inset + vec2(strength * sin(20.0 * uv.y + 5.0 * time), 0.0));
}
