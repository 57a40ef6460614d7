# The import settings of a new picture. TextureMeta sets those that depend on it.
internalIDToNameTable: []
externalObjects: {}
serializedVersion: 11
mipmaps:
  enableMipMap: 0
  sRGBTexture: 1
isReadable: 0
textureFormat: 1
textureSettings:
  serializedVersion: 2
  filterMode: 0
  aniso: 1
  mipBias: 0
  wrapU: 1
  wrapV: 1
  wrapW: 1
nPOTScale: 0
spriteMode: 2
spriteExtrude: 1
spriteMeshType: 0
spritePixelsToUnits: 100
spriteGenerateFallbackPhysicsShape: 1
alphaUsage: 1
alphaIsTransparency: 1
textureType: 8
textureShape: 1
ignorePngGamma: 1
platformSettings:
- serializedVersion: 3
  buildTarget: DefaultTexturePlatform
  maxTextureSize: 2048
  resizeAlgorithm: 0
  textureFormat: -1
  textureCompression: 0
  crunchedCompression: 0
  overridden: 0
spriteSheet:
  serializedVersion: 2
  sprites: []
