package gridjudge;

import java.io.*;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.ByteBuffer;
import java.util.Locale;

/**
 * Runs one program on many inputs, each with its own classes, threads and streams.
 *
 * The protocol is in judge/languages/shared_process.py. Whatever is not a clean run ends the process.
 * There are no lambdas here, since the first one costs the JVM tens of milliseconds.
 */
public final class SharedRun {
    private static final int MAX_GARBAGE_BYTES = 32 << 20;
    private static final int UNWIND_MS = 100; // for threads to end after System.exit
    private static final ThreadGroup THREADS = new ThreadGroup("main") {
        @Override
        public void uncaughtException(Thread thread, Throwable error) {
            require(current.hasEnded());
        }
    };
    private static volatile SharedRun current;
    static boolean isScreening;

    private final StandardStreams streams;
    private volatile byte[][] outputs; // as they were when the run ended

    /** The arguments are the program's folder, its main class, and the time after which no input is begun. */
    public static void main(String[] args) throws Exception {
        long deadline = System.nanoTime() + Long.parseLong(args[2]) * 1_000_000;
        ByteBuffer inputs = ByteBuffer.wrap(System.in.readAllBytes());
        DataOutputStream results = new DataOutputStream(new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)));
        Locale locale = Locale.getDefault();
        Locale display = Locale.getDefault(Locale.Category.DISPLAY), format = Locale.getDefault(Locale.Category.FORMAT);
        Runtime runtime = Runtime.getRuntime();
        isScreening = args.length > 3;
        int argument = 3;
        do {
            if (isScreening) System.setProperty("sun.java.command", args[1] + " " + args[argument++]);
            byte[] input = new byte[inputs.getInt()];
            inputs.get(input);
            SharedRun run = current = new SharedRun(input);
            run.execute(new ModelledClasses(args[0]), args[1]);
            for (byte[] output : run.outputs) {
                results.writeInt(output.length);
                results.write(output);
            }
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
        require(status == 0 || isScreening);
        current.end();
        throw new Error("exit", null);
    }

    /** Ends the process with no result for the current input. The program cannot catch this. */
    static void giveUp() {
        Runtime.getRuntime().halt(0);
    }

    static void require(boolean isModelled) {
        if (!isModelled) giveUp();
    }

    private SharedRun(byte[] input) throws IOException {
        streams = new StandardStreams(input);
    }

    private void execute(ClassLoader classes, String entry) throws InterruptedException {
        Thread main = new Thread(THREADS, "main") {
            @Override
            public void run() {
                try {
                    Method method = Class.forName(entry, true, classes).getMethod("main", String[].class);
                    require(Modifier.isStatic(method.getModifiers()));
                    method.setAccessible(true);
                    method.invoke(null, (Object) new String[0]);
                } catch (ReflectiveOperationException error) {
                    require(hasEnded() || isScreening);
                }
            }
        };
        main.start();
        Thread[] alive = new Thread[1];
        while (THREADS.enumerate(alive) > 0) {
            boolean hadEnded = hasEnded();
            alive[0].join(UNWIND_MS);
            if (hadEnded && alive[0].isAlive()) giveUp();
        }
        end();
    }

    private synchronized void end() {
        if (outputs == null) outputs = streams.outputs();
    }

    private boolean hasEnded() {
        return outputs != null;
    }
}
