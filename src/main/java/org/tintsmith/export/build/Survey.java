package org.tintsmith.export.build;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.tintsmith.export.Builder;
import org.tintsmith.project.Output;
import org.tintsmith.support.Failure;
import org.tintsmith.support.FileNames;
import org.tintsmith.support.Progress;
import org.tintsmith.support.Remembered;

/** The work that a build finds to do. Finding it writes nothing. */
final class Survey {
    /** A file that an earlier build wrote into {@code folder}, and that has not changed since. */
    record LeftOver(Path file, Path folder) {}

    private final Inputs inputs;
    private final Map<Path, BuildRecord> records = new LinkedHashMap<>();
    private final List<Draft> drafts = new ArrayList<>();
    private final List<LeftOver> leftOver = new ArrayList<>();
    private final List<String> warnings = new ArrayList<>();
    private final Map<Path, String> written = new HashMap<>();
    private final Claims claims = new Claims();

    Survey(Inputs inputs, List<Output> outputs, Progress progress) {
        this.inputs = inputs;
        List<Target> targets = outputs.stream().map(Target::of).toList();
        for (Target target : targets) {
            Draft draft = Draft.of(inputs, target, recordOf(target), progress);
            drafts.add(draft);
            draft.warnings()
                    .forEach(warning -> warnings.add(
                            outputs.size() > 1 ? "output \"" + target.name() + "\": " + warning : warning));
        }
        if (inputs.project().outputs().size() > 1
                || drafts.stream().anyMatch(draft -> !draft.jobs().isEmpty())) {
            drafts.forEach(draft -> claims.add(draft.target(), draft.receipt()));
            claimForOthers(targets, progress);
        }
        Map<BuildRecord, List<Receipt>> replaced = new LinkedHashMap<>();
        for (Draft draft : drafts) {
            BuildRecord record = recordOf(draft.target());
            replaced.computeIfAbsent(record, added -> new ArrayList<>(retired(record)))
                    .add(draft.last());
        }
        replaced.forEach((record, receipts) -> receipts.forEach(record::drop));
        drafts.forEach(draft -> recordOf(draft.target()).add(draft.receipt()));
        replaced.forEach(this::findLeftOver);
    }

    List<Draft> drafts() {
        return drafts;
    }

    List<BuildRecord> records() {
        return List.copyOf(records.values());
    }

    List<LeftOver> leftOver() {
        return leftOver;
    }

    List<String> warnings() {
        return warnings;
    }

    /** Whether an earlier build of these outputs left this content in this file. */
    boolean wrote(Path file, String digest) {
        return digest.equals(written.get(file));
    }

    private BuildRecord recordOf(Target target) {
        return records.computeIfAbsent(
                target.realFolder(),
                real -> new BuildRecord(target.folder(), inputs.project(), inputs.owner(), warnings::add));
    }

    /** They wait for a build of all the folder's outputs, since any of those may be one of them under a new name. */
    private List<Receipt> retired(BuildRecord record) {
        Path real = Target.real(record.folder());
        Set<String> here = inputs.project().outputs().stream()
                .filter(output -> output.settings().folder() != null
                        && Target.real(output.settings()
                                        .folder()
                                        .toAbsolutePath()
                                        .normalize())
                                .equals(real))
                .map(Output::name)
                .collect(Collectors.toSet());
        return drafts.stream().map(draft -> draft.target().name()).toList().containsAll(here)
                ? record.besides(here)
                : List.of();
    }

    /** An output that is not being built keeps its files. One that cannot be built keeps those that it last wrote. */
    private void claimForOthers(List<Target> targets, Progress progress) {
        for (Output output : inputs.project().outputs()) {
            if (targets.stream().noneMatch(target -> target.name().equals(output.name()))) {
                Optional<Target> other = unlessRefused(() -> Target.of(output));
                other.filter(near -> targets.stream().anyMatch(near::overlaps)).ifPresent(near -> {
                    BuildRecord record =
                            new BuildRecord(near.folder(), inputs.project(), inputs.owner(), warning -> {});
                    claims.addBystander(
                            near,
                            unlessRefused(() -> Draft.of(inputs, near, record, progress)
                                            .receipt())
                                    .orElse(record.of(near.name())));
                });
            }
        }
    }

    private static <T> Optional<T> unlessRefused(Supplier<T> work) {
        try {
            return Optional.of(work.get());
        } catch (Failure refused) {
            return Optional.empty();
        }
    }

    private void findLeftOver(BuildRecord record, List<Receipt> old) {
        Path holder = record.folder().resolve(BuildRecord.FILE_NAME);
        Path real = Target.real(record.folder());
        if (drafts.stream().allMatch(draft -> draft.jobs().isEmpty())
                && record.receipts().containsAll(old)) {
            return;
        }
        Set<String> kept = new HashSet<>();
        record.receipts().forEach(receipt -> kept.addAll(receipt.files().keySet()));
        Map<String, String> files = new LinkedHashMap<>();
        old.forEach(receipt -> files.putAll(receipt.files()));
        Supplier<Predicate<Path>> isInput = new Remembered<>(() -> Builder.isAmong(inputs.all()));
        files.forEach((name, digest) -> {
            Path file = FileNames.beside(holder, name);
            written.put(file, digest);
            if (kept.contains(name)
                    || !Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)
                    || !Target.real(file).startsWith(real)
                    || claims.holds(file)
                    || isInput.get().test(file)) {
                return;
            }
            if (!digest.equals(Digests.NONE) && digest.equals(Digests.ofFile(file))) {
                leftOver.add(new LeftOver(file, record.folder()));
            } else {
                warnings.add(file + ": is no longer built, but someone has changed it, so it stays.");
            }
        });
    }
}
