// The engine blends a render target's alpha as it does the colours, so whatever the game draws faintly would be a hole.
(
    name: "Opaque",
    resources: [
        (name: "fyrox_widgetTexture", kind: Texture(kind: Sampler2D, fallback: Black), binding: 0),
        (name: "fyrox_widgetData", kind: PropertyGroup([]), binding: 0),
    ],
    passes: [
        (
            name: "Forward",
            vertex_shader: r#"
                layout (location = 0) in vec2 vertexPosition;
                layout (location = 1) in vec2 vertexTexCoord;

                out vec2 texCoord;

                void main()
                {
                    texCoord = vertexTexCoord;
                    vec3 onScreen = fyrox_widgetData.worldMatrix * vec3(vertexPosition, 1.0);
                    gl_Position = fyrox_widgetData.projectionMatrix * vec4(onScreen, 1.0);
                }
            "#,
            fragment_shader: r#"
                in vec2 texCoord;

                out vec4 fragColor;

                void main()
                {
                    fragColor = vec4(texture(fyrox_widgetTexture, texCoord).rgb, 1.0);
                }
            "#,
        ),
    ],
)
