package org.tintsmith.sheet;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Picks a sample of a large folder's sprites, so that a guess need not decode every image. */
public final class PageSample {
    private PageSample() {}

    /**
     * The sprites of evenly spread pages, with about this many pixels in all. Sprites of pages that are not decoded on
     * demand are all included.
     */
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
