package org.tintsmith.export.engine.unity;

import static java.util.Objects.requireNonNull;

import com.google.common.math.IntMath;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.tintsmith.export.OutputFolder;
import org.tintsmith.export.PlannedFile;
import org.tintsmith.format.unity.Yaml;
import org.tintsmith.support.FileNames;

/** An {@code .anim} clip that shows sprites on the renderer of the object that plays it. */
record SpriteClip(String name, List<Step> steps, boolean loops) {
    /** A sprite, by its name, and how long it shows. */
    record Step(String sprite, int millis) {}

    private static final int CLASS_ID = 74;
    private static final String CLASS_NAME = "AnimationClip";

    /** The clips and their {@code .meta} files, in a folder of their own. */
    static List<PlannedFile> files(List<SpriteClip> clips, Path folder, List<TextureMeta> pictures, Guids guids) {
        Map<String, TextureMeta> bySprite = new HashMap<>();
        pictures.forEach(picture -> picture.sprites().forEach(sprite -> bySprite.put(sprite.name(), picture)));
        OutputFolder out = new OutputFolder(folder);
        List<PlannedFile> files = new ArrayList<>();
        for (SpriteClip clip : clips) {
            // A slash makes no folder, since Unity gives names such as Editor and Resources a meaning.
            Path path = out.file("", clip.name, ".anim");
            files.add(UnityFile.asset(path, CLASS_ID, CLASS_NAME)
                    .plan(document -> clip.update(
                            document,
                            FileNames.stem(path),
                            sprite -> requireNonNull(bySprite.get(sprite)).referenceTo(sprite))));
            files.add(guids.nativeMeta(path, CLASS_ID));
        }
        return files;
    }

    /** Only the sprites' curve is ours. Events and other curves stay as they were set in Unity, and so does Loop Time until the source changes it. */
    private boolean update(Yaml document, String fileName, Function<String, Yaml> references) {
        Yaml template = UnityFile.template("clip.yaml");
        if (!document.get(CLASS_NAME).isMap()) {
            document.put(CLASS_NAME, template.put("m_Name", Yaml.quoted(fileName)));
        }
        Yaml clip = document.get(CLASS_NAME);
        List<Yaml> curves = new ArrayList<>(clip.get("m_PPtrCurves").items());
        if (curves.stream().noneMatch(SpriteClip::showsSprites)) {
            curves.addAll(0, template.get("m_PPtrCurves").items());
        }
        int sample = steps.stream().mapToInt(Step::millis).reduce(0, IntMath::gcd);
        Yaml keys = Yaml.list(List.of());
        long end = 0;
        for (Step step : steps) {
            keys.items().add(key(end, references.apply(step.sprite)));
            end += step.millis;
        }
        // Unity ends a clip one sample after its last key.
        Step last = steps.get(steps.size() - 1);
        if (last.millis > sample) {
            keys.items().add(key(end - sample, references.apply(last.sprite)));
        }
        boolean changed = curves.stream()
                .filter(SpriteClip::showsSprites)
                .findFirst()
                .orElseThrow()
                .merge(Yaml.map().put("curve", keys));
        changed |= clip.put("m_PPtrCurves", Yaml.list(curves))
                .merge(Yaml.map().put("m_SampleRate", Yaml.decimal(1000.0 / sample)));
        // Only legacy clips use the wrap mode. Here it remembers whether the source looped.
        if (clip.merge(Yaml.map().put("m_WrapMode", loops ? 0 : 1))) {
            clip.merge(Yaml.map().put("m_AnimationClipSettings", Yaml.map().put("m_LoopTime", loops ? 1 : 0)));
            changed = true;
        }
        // Unity works these out again from the curves, so they alone are no reason to write.
        Yaml shown = Yaml.list(curves.stream()
                .flatMap(curve -> curve.get("curve").items().stream())
                .map(key -> key.get("value"))
                .toList());
        clip.merge(Yaml.map()
                .put("m_ClipBindingConstant", Yaml.map().put("pptrCurveMapping", shown))
                .put("m_AnimationClipSettings", Yaml.map().put("m_StopTime", Yaml.decimal(end / 1000.0))));
        return changed;
    }

    private static boolean showsSprites(Yaml curve) {
        return curve.get("attribute").text().equals("m_Sprite");
    }

    private static Yaml key(long millis, Yaml sprite) {
        return Yaml.map().put("time", Yaml.decimal(millis / 1000.0)).put("value", sprite);
    }
}
