package gridjudge;

import java.io.*;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.*;

/**
 * Loads a fresh copy of a program's classes, which can use only the parts of the JDK that keep no state.
 *
 * A reference to any other member is pointed at a class that does not exist. The JVM asks for that class when
 * the reference is first used, so code that is never reached does no harm. This needs the verifier to be off.
 */
final class ModelledClasses extends ClassLoader {
    private static final List<String> PACKAGES = words(
        "java/math java/util/function java/util/regex java/util/stream java/util/concurrent/atomic java/lang/runtime");
    private static final Set<String> CLASSES = new HashSet<>();
    private static final Set<String> MEMBERS = new HashSet<>();
    /** Members of modelled classes that can tell one run from another. */
    private static final List<String> NAMES_LEFT_OUT = words("intern getStackTrace");
    private static final Map<String, String> SUBSTITUTES = Map.of(
        "java/io/FileInputStream", "gridjudge/StandardStreams$FileInput",
        "java/io/FileOutputStream", "gridjudge/StandardStreams$FileOutput");
    private static final Map<String, byte[]> REWRITTEN = new HashMap<>();

    static {
        add(CLASSES, "java/lang/", "Object String StringBuilder StringBuffer CharSequence Math StrictMath Number "
            + "Integer Long Short Byte Double Float Boolean Character Void Enum Record Iterable Comparable Runnable "
            + "AutoCloseable Appendable Throwable Error AssertionError ThreadLocal reflect/Array "
            + "invoke/LambdaMetafactory invoke/StringConcatFactory");
        add(CLASSES, "java/util/", "Arrays Collections Objects Collection List Set Map Queue Deque SortedSet SortedMap "
            + "NavigableSet NavigableMap SequencedCollection SequencedSet SequencedMap AbstractCollection AbstractList "
            + "AbstractSet AbstractMap AbstractQueue ArrayList LinkedList Vector Stack ArrayDeque PriorityQueue BitSet "
            + "HashSet LinkedHashSet TreeSet EnumSet HashMap LinkedHashMap TreeMap EnumMap IdentityHashMap Hashtable "
            + "Iterator ListIterator PrimitiveIterator Enumeration Comparator Optional OptionalInt OptionalLong "
            + "OptionalDouble IntSummaryStatistics LongSummaryStatistics DoubleSummaryStatistics Scanner "
            + "StringTokenizer StringJoiner Random SplittableRandom Locale concurrent/ThreadLocalRandom "
            + "concurrent/ConcurrentLinkedQueue concurrent/ConcurrentLinkedDeque concurrent/LinkedBlockingQueue "
            + "concurrent/LinkedBlockingDeque concurrent/ArrayBlockingQueue concurrent/BlockingQueue");
        add(CLASSES, "java/io/", "InputStream BufferedInputStream DataInputStream ByteArrayInputStream "
            + "PushbackInputStream Reader InputStreamReader BufferedReader StringReader StreamTokenizer OutputStream "
            + "BufferedOutputStream DataOutputStream ByteArrayOutputStream PrintStream Writer OutputStreamWriter "
            + "BufferedWriter StringWriter PrintWriter Closeable Flushable");
        add(CLASSES, "java/nio/", "ByteBuffer IntBuffer LongBuffer DoubleBuffer ByteOrder charset/Charset "
            + "charset/StandardCharsets");
        add(CLASSES, "java/text/", "DecimalFormat DecimalFormatSymbols NumberFormat");
        add(MEMBERS, "java/lang/System.", "in out err setIn setOut setErr arraycopy lineSeparator getProperty getenv "
            + "currentTimeMillis nanoTime");
        add(MEMBERS, "java/lang/Thread.", "<init> start run join");
        add(MEMBERS, "java/lang/Class.", "desiredAssertionStatus getName getSimpleName getComponentType isArray "
            + "isInstance cast");
        add(MEMBERS, "java/io/FileDescriptor.", "in out err");
        add(MEMBERS, "java/io/FileInputStream.", "<init> read readAllBytes readNBytes available close");
        add(MEMBERS, "java/io/FileOutputStream.", "<init> write flush close");
        add(MEMBERS, "java/awt/Point.", "<init> x y getX getY equals hashCode");
    }

    private final String folder;

    ModelledClasses(String folder) {
        super(null);
        this.folder = folder;
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        if (name.equals("gridjudge.SharedRun") || name.startsWith("gridjudge.StandardStreams$")) return Class.forName(name);
        byte[] code;
        synchronized (REWRITTEN) {
            if ((code = REWRITTEN.get(name)) == null) {
                try (InputStream file = new FileInputStream(new File(folder, name.replace('.', '/') + ".class"))) {
                    REWRITTEN.put(name, code = rewritten(file.readAllBytes(), name.contains("GridjudgeDriver")));
                } catch (IOException | RuntimeException error) {
                    SharedRun.giveUp();
                }
            }
        }
        return defineClass(name, code, 0, code.length);
    }

    private byte[] rewritten(byte[] code, boolean isDriver) throws IOException {
        ConstantPool pool = new ConstantPool(code);
        // An own class could reach the static members of its parent under its own name.
        if (!isModelled(pool.parent())) SharedRun.giveUp();
        int harness = pool.addClass("gridjudge/SharedRun"), missing = pool.addClass("gridjudge/NotModelled");
        for (int index = 1; index < pool.offsets.length; index++) {
            if (pool.tag(index) == ConstantPool.TEXT && pool.text(index).equals("finalize")) SharedRun.giveUp();
            if (!pool.isMember(index)) continue;
            String owner = pool.className(pool.field(index, 0));
            int nameAndType = pool.field(index, 1);
            String name = pool.text(pool.field(nameAndType, 0)), type = pool.text(pool.field(nameAndType, 1));
            boolean isReflection = owner.equals("java/lang/Class") || owner.startsWith("java/lang/reflect/");
            if (owner.equals("java/lang/System") && name.equals("exit")) pool.setFirstField(index, harness);
            else if (!SharedRun.isScreening && !isModelled(owner, name, type) && !(isDriver && isReflection))
                pool.setFirstField(index, missing);
        }
        for (int index = 1; index < pool.offsets.length; index++) {
            String substitute = pool.tag(index) == ConstantPool.CLASS ? SUBSTITUTES.get(pool.className(index)) : null;
            if (substitute != null) pool.setFirstField(index, pool.addText(substitute));
        }
        return pool.classFile();
    }

    private boolean isModelled(String owner, String name, String type) {
        boolean takesPath = type.startsWith("(Ljava/lang/String;") || type.startsWith("(Ljava/io/File;");
        boolean opensFile = takesPath && name.equals("<init>") && (owner.startsWith("java/io/Print") || SUBSTITUTES.containsKey(owner));
        boolean mayBeParallel = name.startsWith("parallel") || owner.equals("java/util/stream/StreamSupport");
        if (opensFile || mayBeParallel || NAMES_LEFT_OUT.contains(name)) return false;
        return MEMBERS.contains(owner + "." + name) || isModelled(owner);
    }

    private boolean isModelled(String type) {
        if (type.startsWith("[")) return true;
        if (!type.startsWith("java/")) return new File(folder, type + ".class").isFile();
        String outer = type.indexOf('$') < 0 ? type : type.substring(0, type.indexOf('$'));
        return CLASSES.contains(outer) || type.endsWith("Exception") || PACKAGES.contains(type.substring(0, type.lastIndexOf('/')));
    }

    private static void add(Set<String> names, String prefix, String endings) {
        for (String ending : words(endings)) names.add(prefix + ending);
    }

    private static List<String> words(String text) {
        return Arrays.asList(text.split(" "));
    }

    /** The constants of a class file (JVM specification, 4.4). */
    private static final class ConstantPool {
        static final int TEXT = 1, CLASS = 7, COUNT_OFFSET = 8;
        /** Bytes that follow a constant's tag, by tag. */
        static final int[] SIZES = {0, 2, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};
        final int[] offsets;
        private final ByteBuffer code;
        private final ByteArrayOutputStream added = new ByteArrayOutputStream();
        private int count, end = COUNT_OFFSET + 2;

        ConstantPool(byte[] bytes) {
            code = ByteBuffer.wrap(bytes);
            offsets = new int[count = code.getChar(COUNT_OFFSET)];
            for (int index = 1; index < count; index++) {
                offsets[index] = end;
                int tag = tag(index);
                end += 1 + SIZES[tag] + (tag == TEXT ? field(index, 0) : 0);
                if (SIZES[tag] == 8) index++; // a long or a double takes two places
            }
        }

        int tag(int index) {
            return offsets[index] == 0 ? 0 : code.get(offsets[index]);
        }

        boolean isMember(int index) {
            return tag(index) >= 9 && tag(index) <= 11;
        }

        int field(int index, int number) {
            return code.getChar(offsets[index] + 1 + 2 * number);
        }

        String text(int index) {
            return new String(code.array(), offsets[index] + 3, field(index, 0), StandardCharsets.UTF_8);
        }

        String className(int index) {
            return text(field(index, 0));
        }

        String parent() {
            return className(code.getChar(end + 4));
        }

        /** Sets the class of a member, or the name of a class. */
        void setFirstField(int index, int value) {
            code.putChar(offsets[index] + 1, (char) value);
        }

        int addText(String text) throws IOException {
            added.write(TEXT);
            new DataOutputStream(added).writeUTF(text);
            return count++;
        }

        int addClass(String name) throws IOException {
            int text = addText(name);
            added.write(CLASS);
            new DataOutputStream(added).writeShort(text);
            return count++;
        }

        byte[] classFile() {
            SharedRun.require(count <= Character.MAX_VALUE);
            code.putChar(COUNT_OFFSET, (char) count);
            ByteBuffer file = ByteBuffer.allocate(code.capacity() + added.size());
            return file.put(code.array(), 0, end).put(added.toByteArray()).put(code.array(), end, code.capacity() - end).array();
        }
    }
}
