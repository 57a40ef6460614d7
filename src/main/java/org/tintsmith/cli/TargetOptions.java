package org.tintsmith.cli;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.tintsmith.export.Exporter;
import org.tintsmith.export.catalog.Exporters;
import org.tintsmith.project.ExportOption;
import org.tintsmith.project.ExportOptions;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** The flag that chooses among a family's exporters, and a flag for each option that they declare. */
final class TargetOptions {
    private final List<Exporter> exporters;
    private final List<ExportOption<?>> options;
    private final String selectorFlag;
    private final CommandSpec flags = CommandSpec.create();

    TargetOptions(Exporter.Family family, String selectorFlag) {
        this.selectorFlag = selectorFlag;
        exporters = Exporters.of(family);
        options = Exporters.optionsOf(exporters);
        options.forEach(option -> flags.addOption(flag(option)));
    }

    /** The flags, as a mixin, for a command whose first target is its default. */
    CommandSpec withDefault(String help) {
        return flags.addOption(selector()
                .paramLabel(String.join("|", selectors()))
                .defaultValue(selectors().get(0))
                .description(help)
                .build());
    }

    /** The flags, as a mixin, for a command that must be told its target. */
    CommandSpec required(String paramLabel) {
        return flags.addOption(selector()
                .paramLabel(paramLabel)
                .required(true)
                .description(listed(selectors(), "or") + ".")
                .build());
    }

    Exporter exporter() {
        String value = flags.findOption(selectorFlag).getValue();
        return exporters.stream()
                .filter(exporter -> exporter.selector().equalsIgnoreCase(value))
                .findFirst()
                .orElseThrow(() -> new UsageException(
                        selectorFlag + " is \"" + value + "\", and must be one of " + String.join(", ", selectors())));
    }

    /** The values that were given, even those at their defaults. It refuses one that breaks its rule, and warns of those that the target ignores. */
    ExportOptions values(Console console) {
        Map<String, String> texts = new HashMap<>();
        for (ExportOption<?> option : options) {
            OptionSpec flag = flags.findOption(option.flag());
            Object given = flag.getValue();
            if (given != null) {
                texts.put(option.key(), checked(option, given));
            }
        }
        ExportOptions values = new ExportOptions(texts);
        warnOfIgnored(values, console);
        return values;
    }

    private void warnOfIgnored(ExportOptions values, Console console) {
        if (values.values().isEmpty()) {
            return;
        }
        Map<List<String>, List<String>> flagsByTargets = new LinkedHashMap<>();
        for (ExportOption<?> option : options) {
            List<String> targets = exporters.stream()
                    .filter(other ->
                            other.options().stream().anyMatch(own -> own.key().equals(option.key())))
                    .map(Exporter::selector)
                    .toList();
            if (values.values().containsKey(option.key())
                    && !targets.contains(exporter().selector())) {
                flagsByTargets
                        .computeIfAbsent(targets, added -> new ArrayList<>())
                        .add(option.flag());
            }
        }
        flagsByTargets.forEach((targets, ignored) ->
                console.warn(listed(ignored, "and") + (ignored.size() == 1 ? " only concerns " : " only concern ")
                        + selectorFlag + " " + listed(targets, "or") + "."));
    }

    private static String checked(ExportOption<?> option, Object given) {
        String text = given.toString();
        String complaint = switch (option.kind()) {
            case FLAG, TEXT -> "";
            case WHOLE -> option.isInBounds((Integer) given) ? "" : " is " + text + ", and must be ";
            case DECIMAL -> option.isInBounds((Double) given) ? "" : " must be ";
            case CHOICE -> option.parse(text).isPresent() ? "" : " is \"" + text + "\", and must be ";
        };
        if (!complaint.isEmpty()) {
            throw new UsageException(option.flag() + complaint + option.rule());
        }
        return given instanceof Boolean on ? String.valueOf(on != option.flag().startsWith("--no-")) : text;
    }

    private static OptionSpec flag(ExportOption<?> option) {
        String paramLabel = switch (option.kind()) {
            case FLAG -> "<" + option.key() + ">";
            case WHOLE, DECIMAL -> "N";
            case CHOICE -> String.join("|", option.choices());
            case TEXT -> "TEXT";
        };
        return OptionSpec.builder(option.flag())
                .type(option.type())
                .paramLabel(paramLabel)
                .description(option.help())
                .build();
    }

    private OptionSpec.Builder selector() {
        return OptionSpec.builder(selectorFlag).type(String.class);
    }

    private List<String> selectors() {
        return exporters.stream().map(Exporter::selector).toList();
    }

    /** Such as "a, b or c". */
    static String listed(List<String> words, String conjunction) {
        int last = words.size() - 1;
        return last == 0
                ? words.get(0)
                : String.join(", ", words.subList(0, last)) + " " + conjunction + " " + words.get(last);
    }
}
