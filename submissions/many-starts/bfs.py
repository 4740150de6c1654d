# expect: AC
# Every start is in the first wave.
n, m = map(int, input().split())
town = list("#".join(input() for _ in range(n)) + "#" * (m + 2))


def first_arrival():
    wave = [index for index, symbol in enumerate(town) if symbol == "S"]
    minutes = 0
    while wave:
        minutes += 1
        beside = [index + move for index in wave for move in (1, -1, m + 1, -m - 1)]
        wave = []
        for index in beside:
            if town[index] == "E":
                return minutes
            if town[index] == ".":
                town[index] = "S"
                wave.append(index)
    return -1


print(first_arrival())
