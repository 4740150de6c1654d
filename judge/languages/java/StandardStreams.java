package gridjudge;

import java.io.*;
import java.nio.charset.Charset;

/** The standard streams of one run, in memory. They are reached through System, or through FileDescriptor. */
public final class StandardStreams {
    private static final int MAX_OUTPUT_BYTES = 1 << 20;
    private static final Charset ENCODING =
        Charset.forName(System.getProperty("stdout.encoding", Charset.defaultCharset().name()));
    private static volatile StandardStreams current;

    private final ByteArrayInputStream input;
    private final Output stdout = new Output(), stderr = new Output();
    private volatile boolean isInputClosed;

    /** Makes these the streams of the process. */
    StandardStreams(byte[] content) throws IOException {
        current = this;
        input = new ByteArrayInputStream(content);
        System.setIn(new BufferedInputStream(new FileInput(FileDescriptor.in)));
        System.setOut(new PrintStream(stdout.buffer, true, ENCODING));
        System.setErr(new PrintStream(stderr.buffer, true, ENCODING));
    }

    /** Returns what was written so far to standard output and to standard error. */
    byte[][] outputs() {
        SharedRun.require(stdout.buffer.size() + stderr.buffer.size() == 0); // what an exit loses depends on the JDK
        return new byte[][] {stdout.written.toByteArray(), stderr.written.toByteArray()};
    }

    private static final class Output {
        final ByteArrayOutputStream written = new ByteArrayOutputStream();
        volatile boolean isClosed;

        /** Holds what System's stream has not flushed. Unlike the JDK's buffer, it never flushes by itself. */
        final ByteArrayOutputStream buffer = new ByteArrayOutputStream() {
            @Override
            public synchronized void flush() {
                if (count > 0) add(buf, 0, count);
                reset();
            }

            @Override
            public void close() {
                flush();
                isClosed = true;
            }
        };

        void add(byte[] bytes, int offset, int length) {
            SharedRun.require(!isClosed && written.size() + (long) length <= MAX_OUTPUT_BYTES);
            written.write(bytes, offset, length);
        }
    }

    /** Takes the place of FileInputStream. */
    public static final class FileInput extends FileInputStream {
        private final StandardStreams streams = current;

        public FileInput(FileDescriptor descriptor) {
            super(new FileDescriptor());
            SharedRun.require(descriptor == FileDescriptor.in);
        }

        private ByteArrayInputStream input() {
            SharedRun.require(!streams.isInputClosed);
            return streams.input;
        }

        @Override public int read() { return input().read(); }
        @Override public int read(byte[] bytes) { return read(bytes, 0, bytes.length); }
        @Override public int read(byte[] bytes, int at, int count) { return count == 0 ? 0 : input().read(bytes, at, count); }
        @Override public byte[] readAllBytes() { return input().readAllBytes(); }
        @Override public byte[] readNBytes(int count) throws IOException { return input().readNBytes(count); }
        @Override public long transferTo(OutputStream output) throws IOException { return input().transferTo(output); }
        @Override public int available() { return input().available(); }
        @Override public void close() { streams.isInputClosed = true; }

        @Override
        public long skip(long count) {
            SharedRun.require(0 <= count && count <= available()); // a file can be skipped past its end, and back
            return input().skip(count);
        }
    }

    /** Takes the place of FileOutputStream. */
    public static final class FileOutput extends FileOutputStream {
        private final Output output;

        public FileOutput(FileDescriptor descriptor) {
            super(new FileDescriptor());
            SharedRun.require(descriptor == FileDescriptor.out || descriptor == FileDescriptor.err);
            output = descriptor == FileDescriptor.out ? current.stdout : current.stderr;
        }

        @Override public void write(int value) { write(new byte[] {(byte) value}); }
        @Override public void write(byte[] bytes) { write(bytes, 0, bytes.length); }
        @Override public void close() { output.isClosed = true; }

        @Override
        public void write(byte[] bytes, int offset, int length) {
            SharedRun.require(output.buffer.size() == 0);
            output.add(bytes, offset, length);
        }
    }
}
