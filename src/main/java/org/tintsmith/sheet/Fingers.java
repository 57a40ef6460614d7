package org.tintsmith.sheet;

import java.util.Collection;
import java.util.List;
import java.util.stream.IntStream;
import org.tintsmith.image.Rect;
import org.tintsmith.image.Texel;
import org.tintsmith.part.Paint;
import org.tintsmith.part.Part;

/** The texels of a frame that are drawn over the item that it holds. They are kept as paint of no part. */
public record Fingers(Paint paint) {
    public static final Fingers NONE = new Fingers(Paint.NONE);

    public boolean isEmpty() {
        return paint.isEmpty();
    }

    public boolean contains(Texel texel) {
        return paint.runs().stream().anyMatch(run -> run.area().contains(texel.x(), texel.y()));
    }

    /** Adds these texels, or takes them away. */
    public Fingers with(Collection<Texel> texels, boolean added) {
        return new Fingers(paint.with(texels, added ? Part.NONE : null));
    }

    public Fingers moved(int dx, int dy) {
        return new Fingers(paint.moved(dx, dy));
    }

    /** Those of its texels that lie in an area, row by row. */
    public List<Texel> texelsIn(Rect area) {
        return paint.runs().stream()
                .map(run -> run.area().intersection(area))
                .flatMap(row -> IntStream.range(row.x(), row.right()).mapToObj(x -> new Texel(x, row.y())))
                .toList();
    }
}
