# A new material. UnityPalette fills in its references.
serializedVersion: 6
m_ObjectHideFlags: 0
m_Name: palette
m_Shader: {fileID: 0}
m_CustomRenderQueue: -1
m_SavedProperties:
  serializedVersion: 3
  m_TexEnvs:
  - _Palettes:
      m_Texture: {fileID: 0}
      m_Scale: {x: 1, y: 1}
      m_Offset: {x: 0, y: 0}
  m_Floats: []
  m_Colors: []
