package org.tintsmith.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.tintsmith.image.Rgb;
import org.tintsmith.shape.Grip;
import org.tintsmith.sheet.Gap;
import org.tintsmith.support.Failure;
import org.tintsmith.support.Resources;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.TypeConversionException;

/** The top command, which opens the editor, and the way that every command ends. */
@Command(
        name = "tintsmith",
        description = "Tint variants, shapes and grips for sprite sheets. With no command, opens the editor.",
        mixinStandardHelpOptions = true,
        scope = ScopeType.INHERIT,
        usageHelpWidth = 100)
public final class Cli implements Runnable {
    public static final int DONE = 0;
    public static final int FAILED = 1;
    public static final int WRONG_USAGE = 2;

    private static final List<String> COMMANDS =
            List.of("build", "bake", "inspect", "grips", "mesh", "export", "match", "harvest", "follow", "relink");

    /** Opens the window on these files, and returns when it closes. */
    public interface Editor {
        void open(List<Path> files);
    }

    @Parameters(paramLabel = "FILE", description = "A project, sheets or preset files to open.")
    private List<Path> files = new ArrayList<>();

    private final Editor editor;

    private Cli(Editor editor) {
        this.editor = editor;
    }

    /** Runs with this process's own arguments and standard streams, and returns the exit status. */
    public static int run(String[] args, Editor editor) {
        if (args.length == 0 || !System.getProperty("os.name").startsWith("Windows")) {
            return run(args, editor, System.out, System.err);
        }
        Kernel32 windows;
        try {
            windows = Kernel32.load();
        } catch (LinkageError forbidden) {
            // Some computers let no library load from the temporary folder. Names within the code page still work
            // there.
            return run(args, editor, System.out, System.err);
        }
        boolean packaged = System.getProperty("jpackage.app-path") != null;
        return run(
                WindowsArguments.of(windows.GetCommandLineW().toString(), packaged)
                        .map(whole -> whole.toArray(String[]::new))
                        .orElse(args),
                editor,
                new Console(
                        WindowsConsole.open(windows, Kernel32.STD_OUTPUT_HANDLE, System.out),
                        WindowsConsole.open(windows, Kernel32.STD_ERROR_HANDLE, System.err)));
    }

    /** Writes UTF-8, and returns the exit status. */
    public static int run(String[] args, Editor editor, OutputStream out, OutputStream err) {
        return run(args, editor, new Console(new PrintWriter(out, true, UTF_8), new PrintWriter(err, true, UTF_8)));
    }

    private static int run(String[] args, Editor editor, Console console) {
        try {
            // Plain file names go straight to the editor, which spares it the parser's start-up.
            if (Arrays.stream(args).allMatch(arg -> !arg.startsWith("-") && arg.contains("."))) {
                editor.open(Arrays.stream(args).map(Path::of).toList());
                return DONE;
            }
            // So does a plain build, which may have less to do than the parser.
            if (args.length == 2 && args[0].equals("build") && !args[1].startsWith("-")) {
                return new BuildCommand(console, Path.of(args[1])).call();
            }
            CommandLine parser = parser(editor, console, args[0]);
            if (args[0].matches("[\\w][\\w-]*")
                    && !parser.getSubcommands().containsKey(args[0])
                    && !Files.exists(Path.of(args[0]))) {
                return wrongUsage(
                        "\"" + args[0] + "\" is neither a command nor a file. The commands are "
                                + String.join(", ", parser.getSubcommands().keySet()),
                        parser,
                        console);
            }
            return parser.execute(args);
        } catch (RuntimeException | OutOfMemoryError failure) {
            return report(failure, console);
        }
    }

    @Override
    public void run() {
        editor.open(files);
    }

    /** Each sub-command takes time to set up, so the others are left out when the first word names one. */
    private static CommandLine parser(Editor editor, Console console, String firstWord) {
        CommandLine parser = new CommandLine(new Cli(editor));
        for (String name : COMMANDS.contains(firstWord) ? List.of(firstWord) : COMMANDS) {
            parser.addSubcommand(name, command(name, console));
        }
        parser.registerConverter(Rgb.class, text -> converted(() -> Rgb.parse(text)))
                .registerConverter(Gap.class, text -> converted(() -> Gap.parse(text)))
                .registerConverter(Grip.class, text -> converted(() -> Grip.parse(text)))
                .setExpandAtFiles(false)
                .setOut(console.out())
                .setErr(console.err())
                .setParameterExceptionHandler((wrong, args) ->
                        wrongUsage(String.valueOf(wrong.getMessage()), wrong.getCommandLine(), console))
                .setExecutionExceptionHandler((failure, command, parsed) -> failure instanceof UsageException
                        ? wrongUsage(String.valueOf(failure.getMessage()), command, console)
                        : report(failure, console));
        Stream.concat(Stream.of(parser), parser.getSubcommands().values().stream())
                .forEach(command -> command.getCommandSpec().version("Tintsmith " + Resources.version()));
        return parser;
    }

    private static Object command(String name, Console console) {
        return switch (name) {
            case "build" -> new BuildCommand(console);
            case "bake" -> new BakeCommand(console);
            case "inspect" -> new InspectCommand(console);
            case "grips" -> new GripsCommand(console);
            case "mesh" -> new MeshCommand(console);
            case "export" -> new ExportCommand(console);
            case "match" -> new MatchCommand(console);
            case "harvest" -> new HarvestCommand(console);
            case "follow" -> new FollowCommand(console);
            case "relink" -> new RelinkCommand(console);
            default -> throw new IllegalArgumentException("no command is named " + name);
        };
    }

    private static <T> T converted(Supplier<T> conversion) {
        try {
            return conversion.get();
        } catch (IllegalArgumentException wrong) {
            throw new TypeConversionException(wrong.getMessage());
        }
    }

    private static int wrongUsage(String message, CommandLine command, Console console) {
        console.error(message + ". See \"" + command.getCommandSpec().qualifiedName() + " --help\".");
        return WRONG_USAGE;
    }

    static int report(Throwable failure, Console console) {
        if (failure instanceof Failure known) {
            console.error(known.getMessage());
        } else if (failure instanceof InvalidPathException invalid) {
            console.error("\"" + invalid.getInput() + "\" cannot be a path here: " + invalid.getReason() + ".");
        } else if (failure instanceof CancellationException) {
            console.error("stopped before the end, so no file has changed.");
        } else if (failure instanceof OutOfMemoryError) {
            console.error("there is not enough memory for this. Give Java more with -Xmx, or use a smaller sheet.");
        } else {
            console.error("an unexpected fault stopped the work (" + failure + ").");
        }
        return FAILED;
    }
}
