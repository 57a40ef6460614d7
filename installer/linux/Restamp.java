import java.io.IOException;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassFileVersion;
import java.lang.classfile.ClassTransform;
import java.lang.classfile.CodeTransform;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/**
 * Stores picocli's classes in the format of Java 8, with the same instructions. They come in that of Java 5, which JDK 25
 * leaves out of a class cache, and so each command would load them anew. The argument is the jar, which must be on the
 * class path too.
 */
public final class Restamp {
    private static final ClassTransform TO_JAVA_8 = ClassTransform.transformingMethodBodies(CodeTransform.ACCEPT_ALL)
            .andThen((type, part) -> type.with(
                    part instanceof ClassFileVersion ? ClassFileVersion.of(ClassFile.JAVA_8_VERSION, 0) : part));

    private Restamp() {}

    public static void main(String[] jar) throws IOException {
        ClassFile format = ClassFile.of(ClassFile.StackMapsOption.GENERATE_STACK_MAPS);
        try (FileSystem classes = FileSystems.newFileSystem(Path.of(jar[0]));
                Stream<Path> files = Files.walk(classes.getPath("picocli"))) {
            for (Path file :
                    files.filter(each -> each.toString().endsWith(".class")).toList()) {
                Files.write(file, format.transformClass(format.parse(file), TO_JAVA_8));
            }
        }
    }
}
