package org.tintsmith.cli;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.tintsmith.detect.follow.Follower;
import org.tintsmith.export.ChosenSprites;
import org.tintsmith.image.Point;
import org.tintsmith.project.OpenSprite;
import org.tintsmith.shape.Grip;
import org.tintsmith.sheet.Sprite;
import org.tintsmith.support.Failure;
import org.tintsmith.support.Limits;
import org.tintsmith.support.Progress;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(description = "Carry a point from one sprite to the others, by the art around it.")
final class FollowCommand implements Runnable {
    @Mixin
    private SourceOptions sourceOptions = new SourceOptions();

    @Option(
            names = "--from",
            required = true,
            paramLabel = "SPRITE",
            description = "The full name of the sprite that the point is on.")
    private String from = "";

    @Option(
            names = "--at",
            required = true,
            paramLabel = "X,Y",
            description = "The point, in texels from that sprite's top left.")
    private String at = "";

    @Option(names = "--json", description = "Print JSON instead of a table.")
    private boolean json;

    private final Console console;

    FollowCommand(Console console) {
        this.console = console;
    }

    @Override
    public void run() {
        Point point = point();
        Source source = sourceOptions.source(console);
        ChosenSprites selection = source.load(console);
        OpenSprite start = start(source, selection);
        Sprite placed = start.sprite();
        if (point.x() < 0 || point.y() < 0 || point.x() > placed.width() || point.y() > placed.height()) {
            console.warn("--at " + at + " lies outside the sprite, which is " + placed.width() + "x" + placed.height()
                    + ".");
        }
        List<OpenSprite> chosen = selection.spritesOf(start.owner());
        if (chosen.isEmpty()) {
            throw new Failure(
                    source.file(),
                    "--sprite matches nothing in the sheet \"" + start.sheetName()
                            + "\", and a point is followed within its own sheet.");
        }
        Map<Sprite, Follower.Followed> found = new HashMap<>(Follower.follow(
                Map.of(placed, point), chosen.stream().map(OpenSprite::sprite).toList(), Progress.NONE));
        found.put(placed, new Follower.Followed(point, true, placed, false));
        List<FollowTable.Row> rows = chosen.stream()
                .filter(sprite -> found.containsKey(sprite.sprite()))
                .map(sprite ->
                        new FollowTable.Row(selection.fullName(sprite), requireNonNull(found.get(sprite.sprite()))))
                .toList();
        console.print(json ? FollowTable.json(rows) : FollowTable.text(rows));
    }

    private Point point() {
        Point point = parsed(at)
                .orElseThrow(() -> new UsageException("--at is \"" + at + "\", and must be two numbers such as 32,26"));
        Limits.gripRefusal(point).ifPresent(refusal -> {
            throw new UsageException("--at " + refusal);
        });
        return point;
    }

    private static Optional<Point> parsed(String text) {
        try {
            return Grip.parse(text) instanceof Grip.At given ? Optional.of(given.point()) : Optional.empty();
        } catch (IllegalArgumentException notNumbers) {
            return Optional.empty();
        }
    }

    /** It may be any sprite of the source, whatever {@code --sprite} chooses. */
    private OpenSprite start(Source source, ChosenSprites selection) {
        ChosenSprites all = ChosenSprites.all(selection.sheets());
        List<OpenSprite> sprites = all.sprites();
        OpenSprite start = sprites.stream()
                .filter(sprite -> all.fullName(sprite).equals(from))
                .findFirst()
                .orElseThrow(() -> new Failure(
                        source.file(),
                        "no sprite is named \"" + from + "\". "
                                + (sprites.size() == 1
                                        ? "There is only \"" + all.fullName(sprites.get(0))
                                                + "\"; --tile cuts an image into frames."
                                        : "The names are like "
                                                + sprites.stream()
                                                        .findFirst()
                                                        .map(all::fullName)
                                                        .orElse("sheet/sprite")
                                                + ", and \"tintsmith inspect\" lists them.")));
        if (start.sprite().drawn().isEmpty()) {
            throw new Failure(
                    source.file(),
                    "the sprite \"" + from + "\" is empty, so there is nothing to follow. Give --from a drawn one.");
        }
        return start;
    }
}
