package org.tintsmith.ui.model;

import com.google.common.collect.MapMaker;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tintsmith.detect.relink.LostKey;
import org.tintsmith.detect.relink.Whereabouts;
import org.tintsmith.detect.relink.Whereabouts.Found;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.project.Figure;
import org.tintsmith.project.NamedRun;
import org.tintsmith.project.OpenSheet;
import org.tintsmith.project.Output;
import org.tintsmith.project.Project;
import org.tintsmith.project.SavedArt;
import org.tintsmith.project.SheetEntry;
import org.tintsmith.project.edit.Fingerprints;
import org.tintsmith.project.edit.HistoryRelink;
import org.tintsmith.project.edit.Relink;
import org.tintsmith.sheet.Artwork;
import org.tintsmith.sheet.CellNumbers;
import org.tintsmith.sheet.Sheet;
import org.tintsmith.sheet.Slicing;
import org.tintsmith.support.Failure;
import org.tintsmith.support.Progress;

/**
 * Keeps one sheet's settings on their pictures. New art is shown only in the same step that moves the settings to it,
 * in the whole undo history. In between, it keeps the project's fingerprints up to date, so that a build or a recovery
 * copy can find the pictures by itself.
 */
final class SheetLinks {
    /** A cut of {@code source}, made when the project asked for {@code asked}. */
    record Art(Artwork source, Slicing asked, Sheet sheet) {}

    /** What the fingerprints depend on, as far as that is quick to compare at each edit. */
    private record Needs(
            Sheet sheet,
            SavedArt saved,
            CellNumbers cells,
            int sprites,
            List<NamedRun> animations,
            List<Figure> figures,
            List<Output> outputs) {}

    private final String name;
    private final Path file;
    private final Document document;
    private final Jobs jobs;
    private final List<KeyHolder> holders;
    private final Signal changed;
    /** The fingerprints that are true of the shown artwork, by identity. */
    private final Set<SavedArt> fitting =
            Collections.newSetFromMap(new MapMaker().weakKeys().makeMap());

    private final Map<String, PixelBuffer> lostPictures = new HashMap<>();
    private Map<String, List<Found>> choices = Map.of();
    private @Nullable Art shown;
    private @Nullable Art next;
    private @Nullable Needs noted;
    private boolean wasLocated;
    private boolean relinking;
    private boolean noting;
    private boolean closed;
    private String problem = "";

    /** {@code wasLocated} if the sheet has just been pointed at this file. */
    SheetLinks(
            SheetEntry entry,
            boolean wasLocated,
            Document document,
            Jobs jobs,
            List<KeyHolder> holders,
            Signal changed) {
        this.name = entry.name();
        this.file = entry.file();
        this.wasLocated = wasLocated;
        this.document = document;
        this.jobs = jobs;
        this.holders = holders;
        this.changed = changed;
    }

    /** Empty while the project's keys are those of other art, as just after a pull. */
    Optional<OpenSheet> open() {
        return Optional.ofNullable(shown)
                .flatMap(art -> entry(document.project())
                        .filter(entry -> fits(entry, art))
                        .map(entry -> new OpenSheet(entry, art.sheet)));
    }

    /** The shown art, if it is cut as the project now says. */
    Optional<Sheet> settled() {
        return open().filter(
                        open -> shown != null && shown.asked.equals(open.entry().slicing()))
                .map(OpenSheet::sheet);
    }

    boolean isBusy() {
        return relinking;
    }

    String problem() {
        return problem;
    }

    /** The numbers that the cells had when the project was last saved. */
    CellNumbers cells(SheetEntry entry) {
        return document.stored()
                .sheet(name)
                .orElse(entry)
                .savedArtFor(entry.slicing())
                .cells();
    }

    /** Empty unless the artist has to say which sprite this lost one is. */
    Optional<List<Found>> candidates(String lostKey) {
        return Optional.ofNullable(choices.get(lostKey));
    }

    Optional<PixelBuffer> lostPicture(String lostKey) {
        return Optional.ofNullable(lostPictures.get(LostKey.former(lostKey)));
    }

    /** Gives the artist's answer for a lost sprite, as an undo step. */
    void choose(String lostKey, Whereabouts answer) {
        Art seen = shown;
        document.edit(answer instanceof Found ? "Choose the sprite" : "The sprite is gone", project -> {
            SheetEntry entry = entry(project)
                    .filter(found -> seen != null && isSame(seen, shown) && fits(found, seen))
                    .orElseThrow(() -> new Failure("The art has changed again. Choose once more."));
            Project chosen = new Relink(entry, Map.of(lostKey, answer)).applyTo(project);
            fitting.add(entry(chosen).orElseThrow().savedArt());
            return chosen;
        });
    }

    void offer(Art art) {
        next = art;
        problem = "";
        update();
    }

    void close() {
        closed = true;
    }

    /** Does whatever the project or the offered art calls for. */
    void update() {
        Art art = next == null ? shown : next;
        SheetEntry entry = entry(document.project()).orElse(null);
        if (closed
                || relinking
                || !problem.isEmpty()
                || art == null
                || entry == null
                || !art.asked.equals(entry.slicing())) {
            return;
        }
        if (isOfShownArtwork(art) && fits(entry, art)) {
            shown = art;
            next = null;
            noteFingerprints(entry, art);
        } else {
            relink(entry, art);
        }
    }

    private void relink(SheetEntry entry, Art art) {
        Optional<Art> before = Optional.ofNullable(shown)
                .filter(old -> old.sheet.slicing().equals(art.sheet.slicing()) && fits(entry, old));
        List<Project> history = document.versions();
        // Any other version has fingerprints of its own, and is relinked when Undo reaches it.
        List<Integer> places = IntStream.range(0, history.size())
                .filter(place -> entry(history.get(place))
                        .filter(other -> other.slicing().equals(entry.slicing()))
                        .filter(other -> before.map(old -> fits(other, old))
                                .orElseGet(() -> isSame(other.savedArt(), entry.savedArt())))
                        .isPresent())
                .boxed()
                .toList();
        Set<String> held =
                holders.stream().flatMap(holder -> holder.keysOn(name).stream()).collect(Collectors.toSet());
        CellNumbers cells = cells(entry);
        Optional<OpenSheet> stored = entry(document.stored())
                .filter(any -> before.isPresent() && !document.isModified())
                .map(saved -> new OpenSheet(saved, art.sheet));
        boolean mayBeOtherArt = wasLocated;
        relinking = true;
        jobs.start(
                "Finding the sprites of " + name,
                progress -> {
                    boolean isOtherArt = mayBeOtherArt && !Fingerprints.knowsAny(entry, art.sheet, progress);
                    List<Project> versions = places.stream()
                            .map(history::get)
                            .map(version -> isOtherArt ? withSavedArt(version, SavedArt.NONE) : version)
                            .toList();
                    Optional<Sheet> old = before.map(Art::sheet);
                    return Relinked.of(
                            new HistoryRelink(name, versions, old, held, art.sheet, progress),
                            cells,
                            old,
                            stored,
                            progress);
                },
                result -> document.whenIdle(() -> {
                    relinking = false;
                    if (!closed && isUnchanged(history)) {
                        if (shown == null || before.isPresent()) {
                            moveHeldKeys(result.relink());
                        }
                        show(art, places, result);
                    }
                    update();
                    changed.fire();
                }),
                failure -> {
                    relinking = false;
                    problem = file + ": its sprites were not looked for.";
                    changed.fire();
                    jobs.fail(failure);
                });
    }

    private void moveHeldKeys(HistoryRelink relink) {
        holders.forEach(
                holder -> holder.moveKeys(name, key -> LostKey.isLost(relink.newKey(key)) ? key : relink.newKey(key)));
    }

    /** {@code places} are those in the history of the relinked versions. */
    private void show(Art art, List<Integer> places, Relinked result) {
        if (!isOfShownArtwork(art)) {
            fitting.clear();
        }
        List<Project> versions = new ArrayList<>(document.versions());
        for (int i = 0; i < places.size(); i++) {
            Project relinked = result.versions().get(i);
            SheetEntry entry = entry(relinked).orElseThrow();
            fitting.add(entry.savedArt());
            versions.set(
                    places.get(i),
                    versions.get(places.get(i))
                            .changeSheet(name, old -> entry)
                            .withFigures(relinked.figures())
                            .withOutputs(relinked.outputs()));
        }
        shown = art;
        next = isSame(art, next) ? null : next;
        wasLocated = false;
        noted = needs(versions.get(0), art);
        choices = result.relink().choices();
        lostPictures.putAll(result.lostPictures());
        if (!result.summary().isEmpty()) {
            jobs.notice().set(result.summary());
        }
        document.rewrite(versions, result.needsSaving());
    }

    /** Takes the fingerprints of sprites that have just been given a setting, while their files are still the same. */
    private void noteFingerprints(SheetEntry entry, Art art) {
        Project project = document.project();
        Needs needs = needs(project, art);
        if (noting || needs.equals(noted)) {
            return;
        }
        noting = true;
        noted = needs;
        jobs.workers()
                .run(
                        jobs.workers().background(),
                        () -> Fingerprints.refresh(project, name, art.sheet, needs.cells, Progress.NONE),
                        result -> document.whenIdle(() -> {
                            if (!closed
                                    && settled().equals(Optional.of(art.sheet))
                                    && needs.equals(needs(document.project(), art))) {
                                store(result, entry.savedArt(), art);
                            } else {
                                noted = null;
                            }
                            noting = false;
                            update();
                        }),
                        failure -> {
                            noting = false;
                            jobs.fail(failure);
                        });
    }

    /** The current version may have come further than {@code result}, as in a drag, but needs the same fingerprints. */
    private void store(Project result, SavedArt old, Art art) {
        SavedArt saved = entry(result).orElseThrow().savedArt();
        List<Project> versions = new ArrayList<>(document.versions());
        if (!isSame(saved, old) || !result.figures().equals(versions.get(0).figures())) {
            versions.set(0, withSavedArt(versions.get(0), saved).withFigures(result.figures()));
            fitting.add(saved);
            noted = needs(versions.get(0), art);
            document.rewrite(versions, false);
        }
    }

    private Needs needs(Project project, Art art) {
        SheetEntry entry = project.sheet(name).orElseThrow();
        return new Needs(
                art.sheet,
                entry.savedArt(),
                cells(entry),
                entry.sprites().size(),
                entry.animations(),
                project.figures(),
                project.outputs());
    }

    private boolean isUnchanged(List<Project> history) {
        List<Project> now = document.versions();
        return now.size() == history.size()
                && IntStream.range(0, now.size()).allMatch(i -> isSameHere(now.get(i), history.get(i)));
    }

    /** Other sheets are relinked at the same time, which must not make this one start again. */
    private boolean isSameHere(Project one, Project other) {
        return isSame(one.sheet(name).orElse(null), other.sheet(name).orElse(null))
                && one.figures().equals(other.figures())
                && one.outputs().equals(other.outputs());
    }

    private boolean fits(SheetEntry entry, Art art) {
        return fitting.contains(entry.savedArt())
                || entry.savedArtFor(art.sheet.slicing()).fingerprints().isEmpty();
    }

    private boolean isOfShownArtwork(Art art) {
        return shown != null && isSame(shown.source, art.source);
    }

    private Optional<SheetEntry> entry(Project version) {
        return version.sheet(name).filter(entry -> entry.file().equals(file));
    }

    private Project withSavedArt(Project version, SavedArt saved) {
        return version.changeSheet(name, sheet -> sheet.withSavedArt(saved));
    }

    private static boolean isSame(@Nullable Object one, @Nullable Object other) {
        return one == other;
    }
}
