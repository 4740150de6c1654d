package gridjudge;

import java.io.*;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.util.Locale;

/**
 * Runs one program on many inputs, each with its own classes, threads and streams.
 *
 * The protocol is in judge/languages/shared_process.py. Whatever is not a clean run ends the process.
 * There are no lambdas here, since the first one costs the JVM tens of milliseconds.
 */
public final class SharedRun {
    private static final int MAX_OUTPUT_BYTES = 1 << 20;
    private static final int MAX_GARBAGE_BYTES = 32 << 20;
    private static final int UNWIND_MS = 100; // for threads to end after System.exit
    private static final String ENCODING = System.getProperty("stdout.encoding", Charset.defaultCharset().name());
    private static final ThreadGroup THREADS = new ThreadGroup("main") {
        @Override
        public void uncaughtException(Thread thread, Throwable error) {
            if (!current.hasEnded) giveUp();
        }
    };
    private static volatile SharedRun current;

    private final Output stdout = new Output(), stderr = new Output();
    private volatile boolean hasEnded;

    /** The arguments are the program's folder, its main class, and the time after which no input is begun. */
    public static void main(String[] args) throws Exception {
        long deadline = System.nanoTime() + Long.parseLong(args[2]) * 1_000_000;
        ByteBuffer inputs = ByteBuffer.wrap(System.in.readAllBytes());
        DataOutputStream results = new DataOutputStream(new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)));
        Locale locale = Locale.getDefault();
        Locale display = Locale.getDefault(Locale.Category.DISPLAY), format = Locale.getDefault(Locale.Category.FORMAT);
        Runtime runtime = Runtime.getRuntime();
        do {
            byte[] input = new byte[inputs.getInt()];
            inputs.get(input);
            SharedRun run = current = new SharedRun();
            run.execute(new ModelledClasses(args[0]), args[1], input);
            run.stdout.sendTo(results);
            run.stderr.sendTo(results);
            results.flush();
            Locale.setDefault(locale);
            Locale.setDefault(Locale.Category.DISPLAY, display);
            Locale.setDefault(Locale.Category.FORMAT, format);
            if (runtime.totalMemory() - runtime.freeMemory() > MAX_GARBAGE_BYTES) System.gc();
        } while (inputs.hasRemaining() && System.nanoTime() < deadline);
        runtime.halt(0);
    }

    /** Takes the place of System.exit. What the program does while its stack unwinds is ignored. */
    public static void exit(int status) {
        if (status != 0) giveUp();
        current.end();
        throw new Error("exit", null);
    }

    /** Ends the process with no result for the current input. The program cannot catch this. */
    static void giveUp() {
        Runtime.getRuntime().halt(0);
    }

    private void execute(ClassLoader classes, String entry, byte[] input) throws InterruptedException {
        System.setIn(new BufferedInputStream(new ByteArrayInputStream(input) {
            @Override
            public long skip(long count) { // a file can be skipped past its end
                giveUp();
                return 0;
            }
        }));
        System.setOut(stdout.stream);
        System.setErr(stderr.stream);
        Thread main = new Thread(THREADS, "main") {
            @Override
            public void run() {
                try {
                    Method method = Class.forName(entry, true, classes).getMethod("main", String[].class);
                    if (!Modifier.isStatic(method.getModifiers())) giveUp();
                    method.setAccessible(true);
                    method.invoke(null, (Object) new String[0]);
                } catch (ReflectiveOperationException error) {
                    if (!hasEnded) giveUp();
                }
            }
        };
        main.start();
        Thread[] alive = new Thread[1];
        while (THREADS.enumerate(alive) > 0) {
            boolean hadEnded = hasEnded;
            alive[0].join(UNWIND_MS);
            if (hadEnded && alive[0].isAlive()) giveUp();
        }
        end();
    }

    private synchronized void end() {
        if (hasEnded) return;
        stdout.end();
        stderr.end();
        hasEnded = true;
    }

    /** Standard output or standard error. */
    private static final class Output extends ByteArrayOutputStream {
        private final Pending pending = new Pending(this);
        final PrintStream stream = new PrintStream(pending, true, Charset.forName(ENCODING));
        private byte[] content;

        @Override
        public synchronized void write(byte[] bytes, int offset, int length) {
            if (count + length > MAX_OUTPUT_BYTES) giveUp();
            super.write(bytes, offset, length);
        }

        void end() {
            if (!pending.isEmpty()) giveUp(); // how much of it a real exit loses depends on the JDK
            content = toByteArray();
        }

        void sendTo(DataOutputStream results) throws IOException {
            results.writeInt(content.length);
            results.write(content);
        }
    }

    /** Holds what was written and not flushed. Unlike the JDK's buffer, it never flushes by itself. */
    private static final class Pending extends ByteArrayOutputStream {
        private final Output output;

        Pending(Output output) {
            this.output = output;
        }

        boolean isEmpty() {
            return size() == 0;
        }

        @Override
        public synchronized void flush() {
            output.write(buf, 0, count);
            reset();
        }

        @Override
        public void close() {
            flush();
        }
    }
}
