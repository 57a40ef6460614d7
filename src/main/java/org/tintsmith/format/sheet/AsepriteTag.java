package org.tintsmith.format.sheet;

import java.util.Arrays;
import java.util.List;
import org.tintsmith.format.io.Json;
import org.tintsmith.sheet.Animation;

/**
 * A tag in Aseprite's JSON. {@code from} and {@code to} are both included, and count the frames of the file that it came from.
 *
 * @param passes as {@link Animation#directed} takes them
 */
record AsepriteTag(String name, int from, int to, Animation.Direction direction, int passes) {
    static AsepriteTag of(Json tag) {
        String direction = tag.find("direction").map(Json::text).orElse("").replace('-', '_');
        return new AsepriteTag(
                tag.get("name").text(),
                tag.get("from").rounded(),
                tag.get("to").rounded(),
                Arrays.stream(Animation.Direction.values())
                        .filter(each -> each.name().equalsIgnoreCase(direction))
                        .findFirst()
                        .orElse(Animation.Direction.FORWARD),
                tag.find("repeat")
                        .filter(count -> !count.scalar().isBlank())
                        .map(Json::rounded)
                        .orElse(Animation.FOREVER));
    }

    /** Aseprite lists one file's tags by their first frames, so tags in any other order come from several. */
    static boolean areInOrder(List<AsepriteTag> tags) {
        for (int i = 1; i < tags.size(); i++) {
            if (tags.get(i).from < tags.get(i - 1).from) {
                return false;
            }
        }
        return true;
    }

    int length() {
        return to - from + 1;
    }
}
