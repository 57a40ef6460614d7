package org.tintsmith.format.image;

import java.util.List;
import org.tintsmith.sheet.Frame;

/**
 * What a paint program's file says of its first picture, without any pixel being decoded.
 *
 * @param frame the whole picture, with its pivot, points and borders
 * @param layers the visible layers and groups, from the top
 * @param leafLayers the same without the groups
 */
public record PictureHeader(Frame frame, List<String> layers, List<String> leafLayers) {}
