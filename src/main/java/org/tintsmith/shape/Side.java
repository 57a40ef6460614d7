package org.tintsmith.shape;

/** The edge between the opaque texel (x, y) and a clear one or the outside. */
public record Side(int x, int y, Facing facing) {}
