# expect: WA
# mistake: ignores-checkpoints
def shortestTour(grid):
    ground = {(r, c): symbol for r, line in enumerate(grid) for c, symbol in enumerate(line) if symbol != "#"}
    runners = [(*place, 0) for place, symbol in ground.items() if symbol == "S"]
    for r, c, run in runners:
        symbol = ground.pop((r, c), None)
        if symbol == "E":
            return run
        if symbol:
            runners += [(r + 1, c, run + 1), (r - 1, c, run + 1), (r, c + 1, run + 1), (r, c - 1, run + 1)]
    return -1
