// A 5 by 5 Gaussian blur from nine filtered taps.
uniform sampler2D u_source;

out vec4 o_glow;

vec3 row(vec2 at, float reach)
{
    return texture(u_source, at).rgb * 0.32 + (texture(u_source, at - vec2(reach, 0.0)).rgb +
                                               texture(u_source, at + vec2(reach, 0.0)).rgb) * 0.34;
}

void main()
{
    vec2 cell = 1.0 / vec2(textureSize(u_source, 0));
    vec2 at = gl_FragCoord.xy * cell;
    vec2 reach = cell * 1.35;
    vec3 sum = row(at, reach.x) * 0.32 + (row(at - vec2(0.0, reach.y), reach.x) +
                                          row(at + vec2(0.0, reach.y), reach.x)) * 0.34;
    o_glow = vec4(sum, 1.0);
}
