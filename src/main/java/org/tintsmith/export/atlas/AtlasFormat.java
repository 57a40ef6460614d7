package org.tintsmith.export.atlas;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.tintsmith.export.PlannedFile;
import org.tintsmith.export.SourceFact;

/**
 * One way to describe an atlas's pages to an engine.
 *
 * @param id the value of {@code --atlas-format}, which projects store
 * @param appliesPivots whether the engine puts each frame on its pivot with no code from the game
 * @param says those of the source's facts that its writer carries. An export names the rest in a warning
 */
public record AtlasFormat(String id, boolean appliesPivots, Set<SourceFact> says, Writer writer, Reader reader) {
    /** Whether its files hold pivots and named points at all. */
    boolean carriesAnchors() {
        return says.contains(SourceFact.PIVOTS);
    }

    /** Only a page can wrap, so a format that says so has a filter and a wrap for each page. */
    boolean samplesEachPage() {
        return says.contains(SourceFact.WRAP);
    }

    /** Adds what a file of this format says to a listing. It passes over any other file, unread if its name will do. */
    public interface Reader {
        void read(Path file, Supplier<String> text, AtlasListing listing);
    }

    /** Plans the files that go beside the pages' pictures. */
    public interface Writer {
        List<PlannedFile> files(Atlas atlas, Consumer<String> warnings);
    }
}
