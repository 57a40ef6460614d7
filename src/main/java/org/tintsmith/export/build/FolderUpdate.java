package org.tintsmith.export.build;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Collectors;
import org.tintsmith.export.PlannedFile;
import org.tintsmith.format.io.FileTransaction;
import org.tintsmith.format.io.FolderLock;
import org.tintsmith.format.io.Misspellings;
import org.tintsmith.support.Parallel;
import org.tintsmith.support.Progress;
import org.tintsmith.support.Words;

/**
 * Carries out a {@link BuildPlan}: it makes each file, compares it with the one on disk, and writes those that differ. It
 * locks the folders only when it first has something to write, so a build with nothing to do touches nothing.
 */
final class FolderUpdate {
    /** Another build changed a folder after the plan was made. */
    static final class OutdatedPlanException extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    private final BuildPlan plan;
    private final Build.Mode mode;
    private final FileTransaction transaction;
    private final Progress progress;
    private final Queue<Change> changes = new ConcurrentLinkedQueue<>();
    private final Queue<Path> foreign = new ConcurrentLinkedQueue<>();
    private final Map<Path, Path> respellings = new LinkedHashMap<>();
    private final Set<Path> misspelled = new HashSet<>();
    private boolean locked;
    private boolean outdated;

    FolderUpdate(BuildPlan plan, Build.Mode mode, FileTransaction transaction, Progress progress) {
        this.plan = plan;
        this.mode = mode;
        this.transaction = transaction;
        this.progress = progress;
    }

    Build.Report run() {
        waitForOthers();
        for (OutputPlan output : plan.outputs()) {
            respellings.putAll(Misspellings.find(
                    output.output().folder(),
                    output.jobs().stream().map(job -> job.file().path()).toList()));
        }
        misspelled.addAll(respellings.values());
        List<OutputPlan.Job> jobs = plan.outputs().stream()
                .flatMap(output -> output.jobs().stream())
                .toList();
        Parallel.forEachFile(jobs, this::make, progress);
        if (!foreign.isEmpty()) {
            // They may be the files of a build that has started since.
            waitForOthers();
        }
        List<BuildRecord> changedRecords =
                plan.records().values().stream().filter(BuildRecord::isChanged).toList();
        if (writes() && !(changes.isEmpty() && changedRecords.isEmpty())) {
            lock();
            plan.leftOver().forEach(each -> transaction.remove(each.file(), each.folder()));
            respellings.forEach(transaction::rename);
            // The records go in last, so that after a kill none tells of a build that did not finish.
            changedRecords.forEach(record -> record.write(transaction));
            progress.advance(jobs.size(), jobs.size());
            transaction.commit();
        }
        String summary = summary();
        plan.leftOver().forEach(each -> changes.add(new Change(Change.Kind.LEFT_OVER, each.file())));
        return new Build.Report(
                summary,
                List.copyOf(plan.warnings()),
                foreign.stream().sorted().toList(),
                changes.stream()
                        .sorted(Comparator.comparing(Change::kind).thenComparing(Change::file))
                        .toList(),
                jobs.size(),
                mode == Build.Mode.CHECK ? pending() : List.of());
    }

    /** A file that an output of another name left over goes to the first output of its folder. */
    private List<PendingOutput> pending() {
        Set<Path> changed = changes.stream().map(Change::file).collect(Collectors.toSet());
        Map<String, List<Path>> removed = new HashMap<>();
        Map<Path, String> lastWriters = new HashMap<>();
        plan.outputs()
                .forEach(output -> output.last()
                        .files()
                        .keySet()
                        .forEach(name -> lastWriters.put(
                                output.output().folder().resolve(name),
                                output.output().name())));
        for (BuildPlan.LeftOver each : plan.leftOver()) {
            String writer = lastWriters.computeIfAbsent(
                    each.file(),
                    file -> plan.outputs().stream()
                            .map(OutputPlan::output)
                            .filter(output -> output.folder().equals(each.folder()))
                            .findFirst()
                            .orElseThrow()
                            .name());
            removed.computeIfAbsent(writer, name -> new ArrayList<>()).add(each.file());
        }
        return plan.outputs().stream()
                .map(output -> new PendingOutput(
                        output.output().output(),
                        output.output().folder(),
                        output.files().toList(),
                        output.jobs().stream()
                                .map(OutputPlan.Job::file)
                                .filter(file -> changed.contains(file.path()))
                                .collect(Collectors.toMap(PlannedFile::path, file -> file)),
                        removed.getOrDefault(output.output().name(), List.of())))
                .toList();
    }

    private boolean writes() {
        return mode != Build.Mode.CHECK && foreign.isEmpty();
    }

    /** Taking the lock of a build that was killed also clears its temporary files. */
    private void waitForOthers() {
        if (mode != Build.Mode.CHECK
                && (plan.records().keySet().stream().anyMatch(FolderLock::existsIn) || !isPlanCurrent())) {
            lock();
        }
    }

    private synchronized void lock() {
        if (!locked) {
            transaction.lock(plan.records().keySet(), progress.heldAt(0, 0));
            locked = true;
            outdated = !isPlanCurrent();
        }
        if (outdated) {
            throw new OutdatedPlanException();
        }
    }

    private boolean isPlanCurrent() {
        return plan.records().values().stream().allMatch(BuildRecord::isCurrent);
    }

    private void make(OutputPlan.Job job, Runnable checkpoint) {
        Path file = job.file().path();
        if (mode == Build.Mode.CHECK && !Files.exists(file)) {
            changes.add(new Change(Change.Kind.MISSING, file));
            return;
        }
        byte[] bytes = job.file().bytes(checkpoint);
        String wanted = Digests.of(bytes);
        String found = Digests.ofFile(file);
        boolean exists = Files.exists(file);
        boolean isOwn = !found.equals(Digests.NONE) && (found.equals(job.lastDigest()) || plan.wrote(file, found));
        if (found.equals(wanted) || (!found.equals(Digests.NONE) && SamePicture.test(bytes, file, !isOwn))) {
            job.setDigest(found);
            if (isMisspelled(file)) {
                changes.add(new Change(Change.Kind.MISSING, file));
            }
            return;
        }
        job.setDigest(wanted);
        changes.add(new Change(exists ? Change.Kind.STALE : Change.Kind.MISSING, file));
        if (mode == Build.Mode.ASK_FIRST
                && exists
                && !isOwn
                && !job.file().maker().merges()
                && !differsOnlyInLineEnds(file, wanted)) {
            foreign.add(file);
        }
        if (writes()) {
            lock();
            job.file().maker().beforeWriting();
            transaction.write(file, out -> out.write(bytes));
        }
    }

    private boolean isMisspelled(Path path) {
        Path parent = path.getParent();
        return !misspelled.isEmpty() && (misspelled.contains(path) || (parent != null && isMisspelled(parent)));
    }

    /** Git on Windows checks text out with CR LF, which is nobody's work. */
    private boolean differsOnlyInLineEnds(Path file, String wanted) {
        try {
            String digest =
                    Digests.of(Files.readString(file).replace("\r\n", "\n").getBytes(UTF_8));
            return digest.equals(wanted) || plan.wrote(file, digest);
        } catch (IOException notText) {
            return false;
        }
    }

    private String summary() {
        int changed = changes.size();
        int removed = plan.leftOver().size();
        int right = plan.outputs().stream()
                        .mapToInt(output -> output.next().files().size())
                        .sum()
                - changed;
        if (changed + removed == 0) {
            return Words.count(right, "file") + (right == 1 ? " is" : " are") + " up to date";
        }
        return (writes() ? "wrote " : "a build would write ")
                + Words.count(changed, "file")
                + (removed == 0 ? "" : (writes() ? " and removed " : " and remove ") + Words.count(removed))
                + (right == 0 ? "" : ", and " + Words.count(right) + (right == 1 ? " was" : " were") + " up to date");
    }
}
