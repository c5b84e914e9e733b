package wellplayed.codegen;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;

/**
 * Rewrites picocli's classes in the class file format of Java 8, and leaves their code as it is. They come in the format
 * of Java 5, which Java 17 cannot keep in a class data sharing archive, so every command would have to load and verify
 * them anew. The build runs this with two arguments: picocli's jar, and the folder of our own classes. Internal.
 */
public final class UpgradePicocli {
    private static final String PACKAGE = "picocli";

    private UpgradePicocli() {}

    public static void main(String[] args) throws IOException {
        Path target = Files.createDirectories(Path.of(args[1], PACKAGE));
        try (FileSystem jar = FileSystems.newFileSystem(Path.of(args[0]));
                DirectoryStream<Path> classes = Files.newDirectoryStream(jar.getPath(PACKAGE), "*.class")) {
            for (Path old : classes) {
                Files.write(target.resolve(old.getFileName().toString()), upgraded(Files.readAllBytes(old)));
            }
        }
    }

    /** The newer format needs stack map frames, which the writer computes. */
    private static byte[] upgraded(byte[] old) {
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_FRAMES);
        ClassVisitor newVersion = new ClassVisitor(Opcodes.ASM9, writer) {
            @Override
            public void visit(
                    int version, int access, String name, String signature, String parent, String[] interfaces) {
                super.visit(Opcodes.V1_8, access, name, signature, parent, interfaces);
            }
        };
        new ClassReader(old).accept(newVersion, 0);
        return writer.toByteArray();
    }
}
