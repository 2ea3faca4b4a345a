// Stands in for the toolkit's widget shader. See `preferences.rs`.
(
    name: "Widget",
    resources: [
        (name: "fyrox_widgetTexture", kind: Texture(kind: Sampler2D, fallback: White), binding: 0),
        (name: "fyrox_widgetData", kind: PropertyGroup([]), binding: 0),
    ],
    passes: [
        (
            name: "Forward",
            vertex_shader: r#"
                layout (location = 0) in vec2 vertexPosition;
                layout (location = 1) in vec2 vertexTexCoord;
                layout (location = 2) in vec4 vertexColor;

                out vec2 inTexture;
                out vec4 tint;

                vec4 brush() {
                    if (fyrox_widgetData.brushType == 0) {
                        return fyrox_widgetData.solidColor;
                    }
                    vec2 corner = fyrox_widgetData.boundsMin;
                    vec2 here = (vertexPosition - corner) / (fyrox_widgetData.boundsMax - corner);
                    vec2 gone = here - fyrox_widgetData.gradientOrigin;
                    vec2 way = fyrox_widgetData.gradientEnd - fyrox_widgetData.gradientOrigin;
                    float along = fyrox_widgetData.brushType == 1 ? dot(gone, way) / dot(way, way) : length(gone);
                    vec4 last = fyrox_widgetData.gradientColors[max(fyrox_widgetData.gradientPointCount - 1, 0)];
                    return mix(fyrox_widgetData.gradientColors[0], last, clamp(along, 0.0, 1.0));
                }

                void main() {
                    vec3 onScreen = fyrox_widgetData.worldMatrix * vec3(vertexPosition, 1.0);
                    gl_Position = fyrox_widgetData.projectionMatrix * vec4(onScreen, 1.0);
                    inTexture = vertexTexCoord;
                    tint = brush() * vertexColor * vec4(1.0, 1.0, 1.0, fyrox_widgetData.opacity);
                }
            "#,
            fragment_shader: r#"
                in vec2 inTexture;
                in vec4 tint;

                out vec4 fragColor;

                void main() {
                    vec4 texel = texture(fyrox_widgetTexture, inTexture);
                    fragColor = tint * (fyrox_widgetData.isFont ? vec4(1.0, 1.0, 1.0, texel.r) : texel);
                }
            "#,
        ),
    ],
)
