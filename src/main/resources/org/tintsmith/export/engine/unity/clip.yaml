# A new clip. SpriteClip fills in its name, its keys and its length.
m_ObjectHideFlags: 0
m_Name:
serializedVersion: 6
m_Legacy: 0
m_PPtrCurves:
- curve: []
  attribute: m_Sprite
  path:
  classID: 212
  script: {fileID: 0}
m_SampleRate: 60
m_WrapMode: 0
m_ClipBindingConstant:
  genericBindings:
  - serializedVersion: 2
    path: 0
    attribute: 0
    script: {fileID: 0}
    typeID: 212
    customType: 23
    isPPtrCurve: 1
  pptrCurveMapping: []
m_AnimationClipSettings:
  serializedVersion: 2
  m_StartTime: 0
  m_StopTime: 0
  m_LoopTime: 1
m_Events: []
