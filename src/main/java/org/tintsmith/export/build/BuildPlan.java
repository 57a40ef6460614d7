package org.tintsmith.export.build;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.tintsmith.format.unity.MetaFiles;
import org.tintsmith.project.Output;
import org.tintsmith.project.Project;
import org.tintsmith.project.SheetEntry;
import org.tintsmith.support.FileNames;
import org.tintsmith.support.Parallel;
import org.tintsmith.support.Progress;
import org.tintsmith.support.Remembered;

/** The work that a build finds to do. Finding it writes nothing. */
final class BuildPlan {
    /** A file that an earlier build wrote into {@code folder}, that has not changed since, and that no output makes now. */
    record LeftOver(Path file, Path folder) {}

    private final Project project;
    private final InputFiles inputs;
    private final Map<Path, BuildRecord> records = new LinkedHashMap<>();
    private final List<OutputPlan> outputs = new ArrayList<>();
    private final List<LeftOver> leftOver = new ArrayList<>();
    private final List<String> warnings = new ArrayList<>();
    private final FileOwners owners = new FileOwners();
    private final Map<BuildRecord, List<OutputRecord>> replaced = new LinkedHashMap<>();

    /** The path and the digest of each file that this project's last builds wrote. */
    private final Supplier<Set<String>> written = new Remembered<>(this::findWritten);

    /**
     * @param code the digest of the program
     * @param chosen the outputs to build
     * @param rehearses whether one sprite of each large output counts as changed
     */
    BuildPlan(
            Project project,
            InputFiles inputs,
            String code,
            List<Output> chosen,
            boolean rehearses,
            Progress progress) {
        this.project = project;
        this.inputs = inputs;
        List<CheckedOutput> checked = chosen.stream().map(CheckedOutput::of).toList();
        List<SheetEntry> sheets = project.sheets().stream()
                .filter(sheet -> checked.stream()
                        .anyMatch(output -> output.exporter().usesSprites()
                                && output.settings().includes(sheet)))
                .toList();
        // For a large folder each of these takes long, and neither needs the other.
        Parallel.both(() -> checked.forEach(this::readRecord), () -> inputs.digestFolders(sheets, progress));

        for (CheckedOutput output : checked) {
            BuildRecord record = requireNonNull(records.get(output.realFolder()));
            OutputPlan plan = OutputPlanner.plan(project, inputs, code, output, record, rehearses, progress);
            outputs.add(plan);
            plan.warnings()
                    .forEach(warning ->
                            warnings.add(chosen.size() > 1 ? "output \"" + output.name() + "\": " + warning : warning));
        }
        sheets.forEach(sheet -> inputs.walk(sheet)
                .ifPresent(walk ->
                        walk.skippedPictures().forEach(warning -> warnings.add(sheet.file() + ": " + warning))));

        OtherOutputs others = new OtherOutputs(project, inputs, chosen, progress);
        others.checkArt(() -> outputs.stream().flatMap(OutputPlan::files));
        outputs.forEach(plan -> owners.addBeingBuilt(plan.output(), plan.next()));
        others.all().stream()
                .filter(other -> outputs.stream().anyMatch(plan -> plan.output().overlaps(other)))
                .forEach(other -> owners.addNotBeingBuilt(other, others.filesOf(other)));
        records.forEach((folder, record) -> replaced.put(record, update(record, folder)));
        replaced.forEach(this::findLeftOver);
    }

    List<OutputPlan> outputs() {
        return outputs;
    }

    /** By real folder. */
    Map<Path, BuildRecord> records() {
        return records;
    }

    List<LeftOver> leftOver() {
        return leftOver;
    }

    List<String> warnings() {
        return warnings;
    }

    /** Whether an earlier build of this project left this content in this file, in any letter case. */
    boolean wrote(Path file, String digest) {
        return written.get().contains(writtenKey(file, digest));
    }

    private void readRecord(CheckedOutput output) {
        records.computeIfAbsent(
                output.realFolder(),
                real -> new BuildRecord(output.folder(), project, inputs.projectFile(), warnings::add));
    }

    private Set<String> findWritten() {
        Set<String> keys = new HashSet<>();
        replaced.forEach((record, dropped) -> Stream.concat(dropped.stream(), record.ofProject().stream())
                .forEach(entry -> entry.files()
                        .forEach((name, file) -> keys.add(writtenKey(record.resolve(name), file.digest())))));
        return keys;
    }

    private static String writtenKey(Path file, String digest) {
        return FileNames.folded(file.toString()) + "/" + digest;
    }

    /** Gives the record its new entries, and returns the old ones that it drops. */
    private List<OutputRecord> update(BuildRecord record, Path realFolder) {
        List<OutputPlan> here = outputs.stream()
                .filter(plan -> plan.output().realFolder().equals(realFolder))
                .toList();
        List<OutputRecord> dropped =
                new ArrayList<>(here.stream().map(OutputPlan::last).toList());
        long sharing = project.outputs().stream()
                .flatMap(output -> Stream.ofNullable(output.settings().folder()))
                .filter(folder ->
                        FileNames.real(folder.toAbsolutePath().normalize()).equals(realFolder))
                .count();
        // The entry of an output that is gone waits for a build of all the folder's outputs, since it may only have
        // been renamed.
        if (here.size() >= sharing) {
            record.ofProject().stream()
                    .filter(entry -> !dropped.contains(entry))
                    .forEach(dropped::add);
        }
        record.replace(dropped, here.stream().map(OutputPlan::next).toList());
        return dropped;
    }

    private void findLeftOver(BuildRecord record, List<OutputRecord> dropped) {
        Map<String, String> files = new LinkedHashMap<>();
        List<OutputRecord> next = record.next();
        for (OutputRecord entry : dropped) {
            if (next.stream()
                    .noneMatch(kept ->
                            kept.files().keySet().containsAll(entry.files().keySet()))) {
                entry.files().forEach((name, file) -> files.put(name, file.digest()));
            }
        }
        next.forEach(entry -> files.keySet().removeIf(entry.files()::containsKey));
        Path realFolder = FileNames.real(record.folder());
        Set<Path> removed = new HashSet<>();
        // An asset sorts before its .meta file.
        new TreeMap<>(files).forEach((name, digest) -> {
            Path file = record.resolve(name);
            if (!Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)
                    || !FileNames.real(file).startsWith(realFolder)
                    || owners.hasOwner(file)
                    || inputs.contains(file)) {
                return;
            }
            // Unity rewrites a .meta file, which goes or stays with its asset.
            Optional<Path> asset = MetaFiles.assetOf(file);
            if (asset.filter(Files::exists)
                    .filter(kept -> !removed.contains(kept))
                    .isPresent()) {
                return;
            }
            if (asset.isPresent() || (!digest.equals(Digests.NONE) && digest.equals(Digests.ofFile(file)))) {
                removed.add(file);
                leftOver.add(new LeftOver(file, record.folder()));
            } else {
                warnings.add(file + ": is no longer built, but someone has changed it, so it stays.");
            }
        });
    }
}
