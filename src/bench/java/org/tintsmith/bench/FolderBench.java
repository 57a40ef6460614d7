package org.tintsmith.bench;

import java.nio.file.Path;
import java.util.List;
import org.tintsmith.sheet.Sprite;
import org.tintsmith.support.Progress;
import org.tintsmith.workspace.NewSheet;
import org.tintsmith.workspace.Workspace;

/** The time to open a large folder and decode its first sheet, and to go through all of it. Run it with -Xmx512m. */
public final class FolderBench {
    private FolderBench() {}

    public static void main(String[] args) {
        long start = System.nanoTime();
        NewSheet added = NewSheet.examine(Path.of(args[0]), Progress.NONE);
        List<Sprite> sprites =
                Workspace.cut(added.entry(), added.artwork()).sheet().sprites();
        sprites.get(0).page().load();
        long opened = System.nanoTime();
        long drawn =
                sprites.stream().filter(sprite -> !sprite.drawn().isEmpty()).count();
        System.out.printf(
                "%d sprites, %d drawn: open %d ms, decode all %d ms%n",
                sprites.size(), drawn, (opened - start) / 1_000_000, (System.nanoTime() - opened) / 1_000_000);
    }
}
