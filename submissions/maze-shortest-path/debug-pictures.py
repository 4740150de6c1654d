# expect: OLE
# Right, but it still draws the whole maze on standard error after every step.
import sys

rows, columns = map(int, input().split())
edge = "1" * columns + "\n"
picture = bytearray(edge + "".join(input().replace(" ", "") + "\n" for _ in range(rows)) + edge, "ascii")
line = len(edge)
steps = {line: 0}
to_visit = [line]
for spot in to_visit:
    picture[spot] = ord("*")
    sys.stderr.buffer.write(picture)
    for beside in spot + 1, spot - 1, spot + line, spot - line:
        if picture[beside] == ord("0") and beside not in steps:
            steps[beside] = steps[spot] + 1
            to_visit.append(beside)
print(steps.get(rows * line + columns - 1, -1))
