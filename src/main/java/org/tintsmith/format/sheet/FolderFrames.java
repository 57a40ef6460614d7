package org.tintsmith.format.sheet;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.tintsmith.image.Rect;
import org.tintsmith.render.solid.HandView;
import org.tintsmith.sheet.Animation;
import org.tintsmith.sheet.Frame;
import org.tintsmith.support.Failure;
import org.tintsmith.support.FileNames;
import org.tintsmith.support.Limits;
import org.tintsmith.support.Progress;
import org.tintsmith.support.UniqueNames;

/**
 * Makes sprites of a folder's images. An image is one sprite, unless the files of a Minecraft pack or a Luanti mod say that
 * it is a strip of frames. A pack's models give pivots and angles.
 */
final class FolderFrames {
    private static final String MCMETA = ".mcmeta";

    private final Set<Path> mcmetas = new HashSet<>();
    private final PackModels models = new PackModels();
    private final LuantiAnimations scripts = new LuantiAnimations();
    private final List<Frame> frames = new ArrayList<>();
    private final List<Animation> strips = new ArrayList<>();
    private final List<String> warnings = new ArrayList<>();
    private final UniqueNames names;
    private final Consumer<String> damage;
    private boolean isForGame;

    /**
     * @param names has the names of all the images
     * @param damage hears of each of the {@code descriptions} that cannot be read
     */
    FolderFrames(List<Path> descriptions, UniqueNames names, Consumer<String> damage, Progress progress) {
        this.names = names;
        this.damage = damage;
        for (Path file : descriptions) {
            progress.advance(0, 0);
            try {
                read(file);
            } catch (Failure failure) {
                damage.accept(failure.getMessage());
            }
        }
        models.resolve();
    }

    /** Whether a file below {@code folder} may say something of its images. */
    static boolean isDescription(Path folder, Path file) {
        return file.toString().endsWith(MCMETA) || PackModels.isModel(file) || LuantiAnimations.isScript(folder, file);
    }

    /** The frames of a strip are named {@code NAME/0}, {@code NAME/1} and so on. {@code own} is what the image says of itself. */
    void add(Path image, String name, int page, Frame own) {
        Rect bounds = own.stored();
        Optional<FrameStrip> found =
                stripOf(image, bounds).filter(strip -> strip.cells().size() > 1);
        if (found.isEmpty()) {
            Frame whole = Frame.of(name, page, bounds).withPivot(own.pivot()).withPoints(own.points());
            frames.add(held(own.borders() == null ? whole : whole.withBorders(own.borders()), image));
            return;
        }
        FrameStrip strip = found.get();
        int first = frames.size();
        Failure.in(image, () -> Limits.checkSprites((long) first + strip.cells().size()));
        for (Rect cell : strip.cells()) {
            frames.add(held(Frame.of(names.claim(name + "/" + (frames.size() - first)), page, cell), image));
        }
        List<Animation.Step> steps = strip.steps().stream()
                .map(step -> new Animation.Step(first + step.sprite(), step.millis()))
                .toList();
        steps.forEach(
                step -> frames.set(step.sprite(), frames.get(step.sprite()).withMillis(step.millis())));
        strips.add(new Animation(name, steps));
    }

    List<Frame> frames() {
        return frames;
    }

    /** In a pack or a mod, numbered names are the states of a bow or the stages of a crop, and no animation. */
    List<Animation> animations() {
        if (isForGame) {
            return strips;
        }
        List<Animation> all = new ArrayList<>(strips);
        Set<String> taken = new HashSet<>();
        strips.forEach(strip -> taken.addAll(List.of(strip.name(), strip.name() + "/")));
        Animation.ofNumberedNames(frames).stream()
                .filter(animation -> !taken.contains(animation.name()))
                .forEach(all::add);
        return all;
    }

    List<String> warnings() {
        return warnings;
    }

    private void read(Path file) {
        if (file.toString().endsWith(MCMETA)) {
            mcmetas.add(file);
            isForGame |= FileNames.of(file).equals("pack" + MCMETA);
        } else if (PackModels.isModel(file)) {
            models.read(file);
        } else {
            isForGame = true;
            scripts.read(file);
        }
    }

    private Optional<FrameStrip> stripOf(Path image, Rect bounds) {
        if (!mcmetas.isEmpty()) {
            Path mcmeta = image.resolveSibling(FileNames.of(image) + MCMETA);
            try {
                if (mcmetas.contains(mcmeta)) {
                    return FrameStrip.ofMcmeta(mcmeta, bounds, warnings::add);
                }
            } catch (Failure failure) {
                damage.accept(failure.getMessage());
            }
        }
        return scripts.stripOf(image, bounds, warnings::add);
    }

    private Frame held(Frame frame, Path image) {
        Optional<HandView.Grasp> grasp = models.transformOf(image)
                .flatMap(transform -> HandView.THIRD_PERSON.graspOf(transform, frame.width(), frame.height()));
        isForGame |= grasp.isPresent();
        return grasp.map(found -> frame.withPivot(found.grip()).withAngle(found.angle()))
                .orElse(frame);
    }
}
