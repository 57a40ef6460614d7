package org.tintsmith.format.sheet;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.dd.plist.BinaryPropertyListWriter;
import com.dd.plist.XMLPropertyListParser;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tintsmith.image.Rect;
import org.tintsmith.sheet.Frame;
import org.tintsmith.sheet.Sheet;
import org.tintsmith.sheet.Sprite;
import org.tintsmith.support.Failure;
import org.tintsmith.testing.Folders;
import org.tintsmith.testing.FormatFixtures;
import org.tintsmith.testing.Pictures;

class PropertyListTest {
    private static final Path BINARY = Path.of("src/test/resources/faults/binary-plist/ui.plist");

    @TempDir
    Path folder;

    @BeforeEach
    void writeFiles() throws IOException {
        FormatFixtures.writeAll(folder);
        Files.copy(BINARY.resolveSibling("ui.png"), folder.resolve("ui.png"));
    }

    private static List<Frame> frames(Path file) {
        return Pictures.open(file).sprites().stream().map(Sprite::frame).toList();
    }

    @Test
    void aBinaryAtlasOpens() {
        Sheet sheet = Pictures.open(BINARY);
        assertThat(Pictures.names(sheet)).containsExactly("off.png", "on.png");
        assertThat(sheet.sprites().get(0).frame().stored()).isEqualTo(new Rect(8, 0, 8, 8));
    }

    @ParameterizedTest
    @ValueSource(strings = {"cocos0", "cocos1", "cocos2", "cocos3", "polygon"})
    void theBinaryFormGivesTheFramesOfTheXmlForm(String name) throws Exception {
        Path xml = folder.resolve(name + ".plist");
        List<Frame> expected = frames(xml);
        Files.write(xml, BinaryPropertyListWriter.writeToArray(XMLPropertyListParser.parse(xml)));
        assertThat(frames(xml)).isEqualTo(expected);
    }

    @Test
    void aBinaryFileThatIsCutShortOrDeclaresTooMuchIsRefusedByName() throws IOException {
        byte[] whole = Files.readAllBytes(BINARY);
        byte[] manyObjects = ByteBuffer.wrap(whole.clone())
                .putLong(whole.length - 24, Integer.MAX_VALUE)
                .array();
        // The outermost value becomes an array whose length, in four bytes, is two thousand million.
        byte[] longArray = ByteBuffer.wrap(whole.clone())
                .putShort(8, (short) 0xaf12)
                .putInt(10, 2_000_000_000)
                .array();
        for (byte[] damaged : List.of(Arrays.copyOf(whole, whole.length / 2), manyObjects, longArray)) {
            Path file = Files.write(folder.resolve("ui.plist"), damaged);
            assertThatThrownBy(() -> Pictures.open(file))
                    .isInstanceOf(Failure.class)
                    .hasMessageContainingAll("ui.plist", "damaged");
        }
    }

    /** The outermost value is a set, an ordered set or a dictionary. It holds 80 levels of arrays, each used twice. */
    @ParameterizedTest
    @ValueSource(ints = {0xc2, 0xb2, 0xd1})
    void aBinaryFileThatWouldNeverBeParsedIsRefusedByName(int outermost) throws IOException {
        int count = 81;
        ByteBuffer bytes = ByteBuffer.allocate(8 + 4 * count + 32).put("bplist00".getBytes(UTF_8));
        for (int i = 0; i < count; i++) {
            int marker = i == 0 ? outermost : i == count - 1 ? 0xa0 : 0xa2;
            bytes.put((byte) marker).put((byte) (i + 1)).put((byte) (i + 1));
        }
        for (int i = 0; i < count; i++) {
            bytes.put((byte) (8 + 3 * i));
        }
        bytes.putLong(0x0101).putLong(count).putLong(0).putLong(8 + 3 * count);
        Path file = Files.write(folder.resolve("ui.plist"), bytes.array());
        assertThatThrownBy(() -> Pictures.open(file))
                .isInstanceOf(Failure.class)
                .hasMessageContainingAll("ui.plist", "damaged");
    }

    @Test
    void withAnyByteChangedABinaryFileOpensOrIsRefusedByName() throws IOException {
        byte[] whole = Files.readAllBytes(BINARY);
        for (int at = 0; at < whole.length; at++) {
            byte[] damaged = whole.clone();
            damaged[at] = (byte) ~damaged[at];
            Path file = Files.write(folder.resolve("ui.plist"), damaged);
            try {
                assertThat(frames(file)).hasSizeLessThanOrEqualTo(2);
            } catch (Failure refused) {
                assertThat(refused).hasMessageContaining("ui.plist");
            }
        }
    }

    @Test
    void aRepeatedNameInXmlKeepsBothFrames() {
        String frame = "<key>a</key><dict><key>frame</key><string>{{0,0},{8,8}}</string></dict>";
        Path file = Folders.write(
                folder.resolve("ui.plist"),
                "<plist><dict><key>frames</key><dict>" + frame + frame + "</dict></dict></plist>");
        assertThat(Pictures.names(Pictures.open(file))).containsExactly("a", "a~2");
    }
}
