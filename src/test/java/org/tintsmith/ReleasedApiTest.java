package org.tintsmith;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds the Java API to the signatures of the release. Additions are free. */
public class ReleasedApiTest {
    @Test
    void everyReleasedSignatureIsStillThere() throws IOException {
        List<String> released = Files.readAllLines(Path.of("src/test/resources/api/released.txt"));
        Set<String> current = signatures();
        assertThat(released).isNotEmpty();
        assertThat(released.stream().filter(line -> !current.contains(line)))
                .as("removed or changed")
                .isEmpty();
    }

    /** Prints the list for a release, with its jar first on the class path. */
    public static void main(String[] args) {
        signatures().forEach(System.out::println);
    }

    private static Set<String> signatures() {
        return new ClassFileImporter()
                        .withImportOption(new ImportOption.DoNotIncludeTests())
                        .importPackages("org.tintsmith.image", "org.tintsmith.tint", "org.tintsmith.shape")
                        .stream()
                        .map(JavaClass::reflect)
                        .filter(ReleasedApiTest::isVisible)
                        .flatMap(type -> describe(type)
                                .map(line -> (type.getName() + ": " + line)
                                        .replaceAll("org\\.tintsmith\\.|java\\.lang\\.", "")))
                        .collect(Collectors.toCollection(TreeSet::new));
    }

    private static boolean isVisible(Class<?> type) {
        return type == null || (Modifier.isPublic(type.getModifiers()) && isVisible(type.getEnclosingClass()));
    }

    private static Stream<String> describe(Class<?> type) {
        List<String> lines = new ArrayList<>(List.of(
                type.isInterface()
                        ? "interface"
                        : "extends " + type.getSuperclass().getName()));
        Stream.of(type.getGenericInterfaces()).forEach(parent -> lines.add("is a " + parent.getTypeName()));
        Stream.of(type.getConstructors()).forEach(constructor -> lines.add("new" + parameters(constructor)));
        Stream.of(type.getFields())
                .forEach(field -> lines.add(
                        scope(field.getModifiers()) + field.getGenericType().getTypeName() + " " + field.getName()));
        Stream.of(type.getMethods())
                .filter(method -> method.getDeclaringClass().getName().startsWith("org.tintsmith.")
                        && !method.getName().matches("equals|hashCode|toString"))
                .forEach(method -> lines.add(scope(method.getModifiers())
                        + method.getGenericReturnType().getTypeName() + " " + method.getName() + parameters(method)));
        if (type.isRecord()) {
            lines.add("components " + List.of(type.getRecordComponents()));
        }
        if (type.isInterface() && !type.isSealed()) {
            // Other programs may implement it, so one more abstract method breaks them.
            lines.add("must implement "
                    + Stream.of(type.getMethods())
                            .filter(method -> Modifier.isAbstract(method.getModifiers()))
                            .map(Method::getName)
                            .sorted()
                            .toList());
        }
        return lines.stream();
    }

    private static String scope(int modifiers) {
        return Modifier.isStatic(modifiers) ? "static " : "";
    }

    private static String parameters(Executable code) {
        return Stream.of(code.getGenericParameterTypes())
                        .map(Type::getTypeName)
                        .collect(Collectors.joining(", ", "(", code.isVarArgs() ? "...)" : ")"))
                + Stream.of(code.getExceptionTypes())
                        .map(thrown -> " throws " + thrown.getName())
                        .collect(Collectors.joining());
    }
}
