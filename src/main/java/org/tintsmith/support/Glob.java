package org.tintsmith.support;

import static java.util.stream.Collectors.joining;

import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A pattern for sprite names: {@code *} is any text, slashes too; {@code ?} one character; {@code [a-c]} one of a set. */
public final class Glob {
    private static final Pattern PART = Pattern.compile("\\*+|\\?|\\[!?(?:\\w-\\w|\\w)+]|.", Pattern.DOTALL);

    private final String text;
    private final Pattern pattern;

    public Glob(String text) {
        this.text = text;
        pattern = Pattern.compile(
                PART.matcher(text).results().map(part -> regex(part.group())).collect(joining()), Pattern.DOTALL);
    }

    public String text() {
        return text;
    }

    /** A name that equals the pattern matches too, even if it has special characters. */
    public boolean matches(String name) {
        return name.equals(text) || pattern.matcher(name).matches();
    }

    private static String regex(String part) {
        if (part.startsWith("*")) {
            return ".*";
        }
        boolean isSet = part.length() > 2
                && IntStream.range(1, part.length() - 1)
                        .noneMatch(i -> part.charAt(i) == '-' && part.charAt(i - 1) > part.charAt(i + 1));
        if (isSet) {
            return part.replace('!', '^');
        }
        return part.equals("?") ? "." : Pattern.quote(part);
    }
}
