// A stand-in for the built-in pipeline's include.
float4x4 unity_MatrixMVP;
float4 UnityObjectToClipPos(float3 position) { return mul(unity_MatrixMVP, float4(position, 1.0)); }
