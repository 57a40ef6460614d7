// The palette shader, written by Tintsmith. The component TintsmithPalette puts it on a sprite of an index picture.
Shader "Tintsmith/Palette $ID$"
{
    Properties
    {
        [PerRendererData] _MainTex ("Index picture", 2D) = "black" {}
        [NoScaleOffset] _Palettes ("Palettes", 2D) = "white" {}
    }

    HLSLINCLUDE
    Texture2D _MainTex;
    SamplerState sampler_MainTex;
    Texture2D _Palettes;

    // The row for the texels of no part, and then the row for each of the parts in palettes.json.
    float _Rows[$LAST_PART$ + 1];

    struct PaletteVertex
    {
        float3 position : POSITION;
        float4 color : COLOR;
        float2 uv : TEXCOORD0;
    };

    struct PaletteFragment
    {
        float4 position : SV_POSITION;
        float4 color : COLOR;
        float2 uv : TEXCOORD0;
    };

    float4 LookUp(PaletteFragment input) : SV_Target
    {
        int3 entry = int3(_MainTex.Sample(sampler_MainTex, input.uv).rgb * 255.0 + 0.5);
        int row = int(_Rows[min(entry.b, $LAST_PART$)] + 0.5);
        // Unity counts a texture's rows from the bottom.
        return _Palettes.Load(int3(entry.r + 256 * entry.g, $LAST_ROW$ - row, 0)) * input.color;
    }
    ENDHLSL

    // From Unity 6 on, the Universal pipeline leaves a sprite's flip and colour to its shader.
    SubShader
    {
        PackageRequirements { "com.unity.render-pipelines.universal": "17.0" }
        Tags { "RenderPipeline" = "UniversalPipeline" "Queue" = "Transparent" "RenderType" = "Transparent" "PreviewType" = "Plane" }
        Cull Off
        ZWrite Off
        Blend SrcAlpha OneMinusSrcAlpha, One OneMinusSrcAlpha

        Pass
        {
            HLSLPROGRAM
            #pragma target 3.5
            #pragma vertex Place
            #pragma fragment LookUp
            #include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/Core.hlsl"

            PaletteFragment Place(PaletteVertex input)
            {
                PaletteFragment output;
                output.position = TransformObjectToHClip(float3(input.position.xy * unity_SpriteProps.xy, input.position.z));
                output.color = input.color * unity_SpriteColor;
                output.uv = input.uv;
                return output;
            }
            ENDHLSL
        }
    }

    // For the built-in pipeline, and for earlier versions of the Universal one.
    SubShader
    {
        Tags { "Queue" = "Transparent" "RenderType" = "Transparent" "IgnoreProjector" = "True" "PreviewType" = "Plane" }
        Cull Off
        ZWrite Off
        Blend SrcAlpha OneMinusSrcAlpha, One OneMinusSrcAlpha

        Pass
        {
            HLSLPROGRAM
            #pragma target 3.5
            #pragma vertex Place
            #pragma fragment LookUp
            #include "UnityCG.cginc"

            PaletteFragment Place(PaletteVertex input)
            {
                PaletteFragment output;
                output.position = UnityObjectToClipPos(input.position);
                output.color = input.color;
                output.uv = input.uv;
                return output;
            }
            ENDHLSL
        }
    }
}
