package org.tintsmith.sheet;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Keeps a survey of a large folder from decoding all of it. */
public final class PageSample {
    private PageSample() {}

    /** The sprites of evenly spread pages, of about so many pixels in all. Sprites whose pages are kept are all taken. */
    public static List<Sprite> of(List<Sprite> sprites, long pixels) {
        List<Page> pages = sprites.stream()
                .map(Sprite::page)
                .filter(page -> !page.isKept())
                .distinct()
                .toList();
        long stride = pages.stream().mapToLong(page -> page.bounds().area()).sum() / pixels + 1;
        Set<Page> skipped = IntStream.range(0, pages.size())
                .filter(index -> index % stride != 0)
                .mapToObj(pages::get)
                .collect(Collectors.toSet());
        return skipped.isEmpty()
                ? sprites
                : sprites.stream()
                        .filter(sprite -> !skipped.contains(sprite.page()))
                        .toList();
    }
}
