name: Java
order: 4
extensions: [.java]
lexer: java
grammar: tree_sitter_java
time_factor: 2
runtime_mib: 96
install: "Install a JDK, 11 or later: `apt install default-jdk-headless` or `dnf install java-latest-openjdk-devel`."
locate:
  command: [javac, -J-XshowSettings:properties, -version]
  home: '^\s*java\.home = (.*)$'
  version: ["{home}/bin/java", -version]
kind: jvm
# Distributions keep the JDK's settings in /etc, and link to them.
reads: ["{home}", "{home}/lib/jvm.cfg", "{home}/conf/security/java.security", "{home}/conf/logging.properties"]
# Class-data archives of what javac and a typical solution load, which the JVM maps in place of parsing.
setup:
  copies: [SharedRun.java, ModelledClasses.java, StandardStreams.java]
  files:
    Typical.java: |
      import java.io.*;
      import java.util.*;
      import java.util.stream.*;

      class Typical {
          public static void main(String[] args) throws IOException {
              Scanner scanner = new Scanner("1 2 x\ny\n");
              List<int[]> cells = new ArrayList<>(List.of(new int[] {scanner.nextInt(), (int) scanner.nextLong()}));
              String line = scanner.next() + scanner.nextLine() + scanner.hasNext();
              new Scanner(System.in).hasNextInt();
              new BufferedReader(new InputStreamReader(System.in)).readLine();
              new StreamTokenizer(new BufferedInputStream(System.in)).nextToken();
              new StringTokenizer(line).nextToken();
              new LinkedList<>(new ArrayDeque<>(cells)).forEach(cell -> Arrays.fill(cell, 0));
              new PriorityQueue<int[]>(Comparator.comparingInt(cell -> cell[0])).addAll(cells);
              new TreeSet<>(new HashSet<>(Arrays.asList(line.trim().split("\\s+")))).iterator().next();
              new Stack<int[]>().push(Arrays.stream("1 2".split(" ")).mapToInt(Integer::parseInt).toArray());
              PrintWriter out = new PrintWriter(new BufferedWriter(new OutputStreamWriter(System.out)));
              out.printf("%d %s%n", 1, Stream.of(1).map(String::valueOf).collect(Collectors.joining()));
              out.flush();
              System.out.println(line);
          }
      }
  commands:
    - ["{home}/bin/javac", -J-XX:-UsePerfData, -J-Xmx1g, -J-XX:+UseSerialGC, -J-XX:DumpLoadedClassList=javac.list,
       -proc:none, -XDstringConcat=inline, -d, ., Typical.java, SharedRun.java, ModelledClasses.java,
       StandardStreams.java]
    - ["{home}/bin/java", -XX:-UsePerfData, -Xmx1g, -XX:+UseSerialGC, -XX:DumpLoadedClassList=java.list, Typical]
    - ["{home}/bin/java", -XX:-UsePerfData, -Xmx1g, -XX:ActiveProcessorCount=2, -Xshare:dump,
       -XX:SharedClassListFile=javac.list, -XX:SharedArchiveFile=javac.jsa, -cp, none]
    - ["{home}/bin/java", -XX:-UsePerfData, -Xmx256m, -XX:ActiveProcessorCount=2, -XX:+UseG1GC, -Xshare:dump,
       -XX:SharedClassListFile=java.list, -XX:SharedArchiveFile=java.jsa, -cp, none]
compile:
  ["{home}/bin/javac", -J-XX:-UsePerfData, -J-Xmx1g, -J-Xss16m, -J-XX:+UseSerialGC, -J-XX:TieredStopAtLevel=1,
   "-J-XX:SharedArchiveFile={prepared}/javac.jsa", -J-Xlog:disable, -encoding, UTF-8, -proc:none, -nowarn,
   -XDstringConcat=inline, -Xmaxerrs, "20", -d, ., "{sources}"]
run:
  ["{home}/bin/java", -XX:-UsePerfData, -XX:-UseContainerSupport, -XX:ActiveProcessorCount=1, -XX:+UseSerialGC,
   "-XX:SharedArchiveFile={prepared}/java.jsa", -Xlog:disable, -XX:+DisplayVMOutputToStderr,
   "-Xms{heap_mib}m", "-Xmx{heap_mib}m", -Xmn24m, "-Xss{stack_kib}k", -Dfile.encoding=UTF-8, -DONLINE_JUDGE=true,
   -cp, "{folder}", "{entry}"]
shared_run:
  ["{home}/bin/java", -XX:-UsePerfData, -XX:-UseContainerSupport, -XX:ActiveProcessorCount=1, -XX:+UseSerialGC,
   "-XX:SharedArchiveFile={prepared}/java.jsa", -Xlog:disable, -XX:+DisplayVMOutputToStderr,
   "-Xms{heap_mib}m", "-Xmx{heap_mib}m", -Xmn24m, "-Xss{stack_kib}k", -Dfile.encoding=UTF-8, -DONLINE_JUDGE=true,
   -XX:TieredStopAtLevel=1, -XX:-OmitStackTraceInFastThrow,
   -XX:+UnlockDiagnosticVMOptions, -XX:-BytecodeVerificationRemote,
   -cp, "{prepared}", gridjudge.SharedRun, "{folder}", "{entry}", "{stop_ms}"]
out_of_memory: '\bjava\.lang\.OutOfMemoryError(?!: unable to create)'
thread_error: '^Exception in thread "'
uncaught_error: {1: '^Exception in thread "'}
crash_site: '\tat [^(/\n]+\(([^():\n]+):(\d+)\)'
hints:
  'error: package (?!java\.)[a-z][\w.]* does not exist\n\s*import ':
    That package is not offered. Only the JDK's are, and your own files.
self_test: |
  import java.util.Scanner;

  class Sum {
      public static void main(String[] args) {
          Scanner in = new Scanner(System.in);
          System.out.println(in.nextInt() + in.nextInt());
      }
  }
