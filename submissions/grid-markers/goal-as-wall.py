# expect: WA
# mistake: goal-as-wall
from collections import deque

height, width = map(int, input().split())
city = {(y, x): int(value) for y in range(height) for x, value in enumerate(input().split())}


def search(start):
    queue, seen = deque([(start, 0)]), {start}
    while queue:
        (y, x), steps = queue.popleft()
        if city[y, x] == 3:
            return steps
        for place in (y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1):
            if city.get(place) == 0 and place not in seen:
                seen.add(place)
                queue.append((place, steps + 1))
    return -1


print(search(next(place for place, value in city.items() if value == 2)))
