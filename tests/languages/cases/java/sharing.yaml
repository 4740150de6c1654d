# Each is the body of `main`, with the input in `n`. `members` go beside `main`.
# A shared process must finish every input of the programs under `modelled`, and none of the others.

modelled:
  own static state:
    members: static int calls; static List<Integer> seen = new ArrayList<>();
    main: seen.add(n); System.out.println(++calls + " " + seen);
  exit, then code that must not count:
    main: try { System.out.println(n); System.exit(0); } catch (Throwable t) { System.out.println("caught"); } finally { System.out.println("finally"); }
  exit in a static initialiser:
    members: static { System.out.println("early"); if (true) System.exit(0); }
    main: System.out.println("late");
  a writer that is never flushed: {main: new PrintWriter(System.out).println(n);}
  a closed output: {main: System.out.print(n); System.out.close(); System.out.print("lost");}
  a closed input:
    main: System.in.close(); try { System.in.read(); } catch (IOException e) { System.out.println("closed"); }
  a replaced output:
    main: System.out.println(n); System.setOut(new PrintStream(new ByteArrayOutputStream())); System.out.println("lost");
  the default locale:
    main: System.out.printf("%.1f ", n / 2.0); Locale.setDefault(Locale.GERMANY); System.out.printf("%.1f é%n", n / 2.0);
  a thread that main leaves to do the work:
    main: new Thread(null, () -> System.out.println(n), "work", 1 << 26).start();
  streams, lambdas and an enum:
    members: enum Side { LEFT, RIGHT }
    main: System.out.println(java.util.stream.IntStream.range(0, n).mapToObj(i -> Side.values()[i % 2]).map(Side::name).sorted().count());
  deep recursion:
    members: 'static int down(int n) { return n == 0 ? 0 : 1 + down(n - 1); }'
    main: System.out.println(down(100_000 + n));
  a large array in every run: {members: 'static int[] table = new int[12_000_000];', main: 'System.out.println(table[n]++);'}
  descriptors, beside System's streams:
    main: |
      FileOutputStream out = new FileOutputStream(FileDescriptor.out);
      System.out.print("a"); out.write('0' + n); System.out.print(new FileInputStream(FileDescriptor.in).read());
      new BufferedOutputStream(out).write('x');
  a file that is opened only at home:
    main: if (System.getProperty("ONLINE_JUDGE") == null) System.setIn(new FileInputStream("in.txt")); System.out.println(n);

not modelled:
  a failing exit: {main: System.out.println(n); System.exit(3);}
  an exception after the answer: {main: System.out.println(n); throw new IllegalStateException();}
  an exception in a thread: {main: 'System.out.println(n); new Thread(() -> args[0].length()).start();'}
  a byte that is never flushed: {main: System.out.write('0' + n);}
  a system property: {main: 'System.out.println(System.setProperty("seen", "yes"));'}
  a caught refusal: {main: 'try { System.setProperty("seen", "yes"); } catch (Throwable t) { System.out.println(n); }'}
  the pool of strings: {main: 'String text = "x" + n; System.out.println(text.intern() == text);'}
  the output by its name: {main: 'try (PrintWriter out = new PrintWriter("/dev/stdout")) { out.println(n); }'}
  a file: {main: 'try { new FileInputStream("in.txt"); } catch (Throwable t) { System.out.println(n); }'}
  a write after the descriptor is closed: {main: new FileOutputStream(FileDescriptor.out).close(); System.out.println(n);}
  a channel: {main: new FileInputStream(FileDescriptor.in).getChannel();}
  a shutdown hook: {main: 'Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.println(n)));'}
  a daemon thread: {main: 'Thread t = new Thread(() -> System.out.println(n)); t.setDaemon(true); t.start();'}
  a thread that outlives exit: {main: 'new Thread(() -> { while (true) {} }).start(); System.exit(0);'}
  a parallel stream: {main: 'System.out.println(List.of(n).parallelStream().count());'}
  reflection: {main: 'System.out.println(String.class.getDeclaredFields().length);'}
  the stack's frames: {main: System.out.println(new Error().getStackTrace().length);}
  a finaliser: {members: 'protected void finalize() { System.out.println("late"); }', main: System.out.println(n);}
  a static method of Thread under another name:
    members: static class Own extends Thread {}
    main: Own.setDefaultUncaughtExceptionHandler(null);
  more than half of the memory: {main: 'System.out.println(new byte[200 << 20].length);'}
