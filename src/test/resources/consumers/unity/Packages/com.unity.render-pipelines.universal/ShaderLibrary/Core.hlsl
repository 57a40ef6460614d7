// A stand-in for the Universal pipeline's include.
float4x4 unity_MatrixMVP;
float4 unity_SpriteColor;
float4 unity_SpriteProps;
float4 TransformObjectToHClip(float3 position) { return mul(unity_MatrixMVP, float4(position, 1.0)); }
