package wellplayed.tools.dist;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import wellplayed.store.NativeLibrary;
import wellplayed.tetris.ui.help.Credit;

/** Fails the build unless the jar is fit to be passed on. {@code mvn package} runs it as soon as the jar is built. */
public final class JarCheck {
    static final long SIZE_LIMIT = 20_000_000;
    static final String NOTICES = "wellplayed/NOTICES.txt";
    static final String TEXTS = "wellplayed/licences/";

    private static final List<String> PLATFORMS =
            List.of("linux-x64", "linux-arm64", "windows-x64", "windows-arm64", "mac-x64", "mac-arm64");

    /** The licences that a library may have, each with words by which its text is known. All are permissive. */
    private static final Map<String, String> LICENCES = Map.of(
            "Apache-2.0", "END OF TERMS AND CONDITIONS",
            "BSD-2-Clause", "Redistributions in binary form must reproduce",
            "BSD-3-Clause", "may be used to endorse or promote products",
            "HPND-sell-variant", "Permission to use, copy, modify, distribute, and sell",
            "MIT", "Permission is hereby granted, free of charge",
            "SunPro", "Developed at SunPro",
            "Zlib", "The origin of this software must not be misrepresented");

    private final ZipFile jar;
    private final List<Credit> credits;
    private final List<String> faults = new ArrayList<>();

    private JarCheck(ZipFile jar) {
        this.jar = jar;
        credits = Credit.parse(read(jar, NOTICES));
    }

    /** Takes the jar, and the file in which Maven has written the class path of the libraries that went into it. */
    public static void main(String[] args) throws IOException {
        List<String> faults = faultsOf(Path.of(args[0]), libraries(Path.of(args[1])));
        faults.forEach(fault -> System.err.println("[ERROR] " + fault));
        System.exit(faults.isEmpty() ? 0 : 1);
    }

    static List<Path> libraries(Path classPathFile) throws IOException {
        return Stream.of(Files.readString(classPathFile).strip().split(File.pathSeparator))
                .map(Path::of)
                .toList();
    }

    static List<String> faultsOf(Path file, List<Path> libraries) throws IOException {
        try (ZipFile jar = new ZipFile(file.toFile())) {
            JarCheck check = new JarCheck(jar);
            check.checkOwnLicence();
            check.credits.forEach(check::checkTexts);
            for (Path library : libraries) {
                check.checkLibrary(library);
            }
            check.checkNothingIsLeftOver(libraries);
            check.checkNatives();
            long size = Files.size(file);
            check.require(size < SIZE_LIMIT, "The jar has %d bytes, and must have under %d.", size, SIZE_LIMIT);
            return check.faults.stream().distinct().toList();
        }
    }

    private void checkOwnLicence() {
        String licence = words(read(jar, "META-INF/LICENSE"));
        require(
                !licence.isEmpty() && licence.equals(text("wellplayed.txt")),
                "The jar's %swellplayed.txt must be a copy of LICENSE.",
                TEXTS);
    }

    /** Every text that an entry names must be there, and together they must hold every licence that it names. */
    private void checkTexts(Credit credit) {
        String name = credit.name();
        require(!credit.licences().isEmpty(), "NOTICES.txt names no licence for %s.", name);
        for (String file : credit.texts()) {
            require(!text(file).isEmpty(), "The jar lacks %s%s, a text of %s.", TEXTS, file, name);
        }
        for (String licence : credit.licences()) {
            String mark = LICENCES.get(licence);
            if (mark == null) {
                faults.add("%s is under %s, which JarCheck does not list as permissive.".formatted(name, licence));
            } else {
                boolean held =
                        credit.texts().stream().anyMatch(file -> text(file).contains(mark));
                require(held, "No text of %s holds the licence %s.", name, licence);
            }
        }
    }

    /** A library must have an entry, whose texts must include every licence and notice that its own jar has. */
    private void checkLibrary(Path library) throws IOException {
        String id = artifactId(library);
        List<Credit> entries =
                credits.stream().filter(credit -> credit.jars().contains(id)).toList();
        require(!entries.isEmpty(), "NOTICES.txt has no entry for the library %s.", id);
        List<String> carried = entries.stream()
                .flatMap(credit -> credit.texts().stream())
                .map(this::text)
                .toList();
        try (ZipFile own = new ZipFile(library.toFile())) {
            names(own)
                    .filter(name -> name.matches("(?i)(.*/)?[^/]*(licen[cs]e|notice|copying)[^/]*(?<!\\.class)"))
                    .forEach(name -> require(
                            carried.contains(words(read(own, name))), "No text of %s is a copy of its %s.", id, name));
        }
    }

    private void checkNothingIsLeftOver(List<Path> libraries) {
        Set<String> ids = libraries.stream().map(JarCheck::artifactId).collect(Collectors.toSet());
        Set<String> texts = names(jar)
                .filter(name -> name.startsWith(TEXTS))
                .map(name -> name.substring(TEXTS.length()))
                .collect(Collectors.toCollection(TreeSet::new));
        for (Credit credit : credits) {
            credit.jars().forEach(id -> require(ids.contains(id), "NOTICES.txt names %s, which is not built in.", id));
            credit.texts().forEach(texts::remove);
        }
        texts.forEach(file -> faults.add("No entry of NOTICES.txt names the text " + file + "."));
    }

    /** Each platform has every library. For Linux with musl there is only SQLite's, since the others make none. */
    private void checkNatives() {
        List<String> natives = names(jar).filter(Natives::isNative).toList();
        for (String name : natives) {
            require(!Natives.platformOf(name).equals("other"), "%s is for a platform that is not supported.", name);
        }
        List<String> found = natives.stream().map(Natives::platformOf).toList();
        for (String platform : PLATFORMS) {
            requireCount(found, platform, NativeLibrary.values().length);
        }
        requireCount(found, "linux-musl-x64", 1);
        requireCount(found, "linux-musl-arm64", 1);
    }

    private void requireCount(List<String> found, String platform, int expected) {
        long count = found.stream().filter(platform::equals).count();
        require(count == expected, "The jar has %d native libraries for %s, and not %d.", count, platform, expected);
    }

    private void require(boolean condition, String fault, Object... values) {
        if (!condition) {
            faults.add(fault.formatted(values));
        }
    }

    /** Maven keeps a jar in the folder GROUP/ARTIFACT/VERSION. */
    private static String artifactId(Path library) {
        return library.getName(library.getNameCount() - 3).toString();
    }

    private String text(String file) {
        return words(read(jar, TEXTS + file));
    }

    /** Returns a text without its layout, so that copies which differ only in spacing are equal. */
    private static String words(String text) {
        return text.strip().replaceAll("\\s+", " ");
    }

    static Stream<String> names(ZipFile zip) {
        return zip.stream().filter(entry -> !entry.isDirectory()).map(ZipEntry::getName);
    }

    /** Returns an entry's text, which is empty if there is no such entry. */
    static String read(ZipFile zip, String name) {
        ZipEntry entry = zip.getEntry(name);
        try {
            return entry == null ? "" : new String(zip.getInputStream(entry).readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
