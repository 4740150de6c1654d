like: c
effort: {edits: 500, run_ms: 3, build_ms: 600, shared_build_ms: 700}
words:
  max: max($X, $Y)
  min: min($X, $Y)
  return_if: if ($X) return true;
swaps:
  - [first, second]
  - [front, back]
  - [pop_front, pop_back]
  - [push_front, push_back]
  - [lower_bound, upper_bound]
  - [INT_MAX, INT_MIN]
  - [min_element, max_element]
guards: [$X.empty(), "$X[0][0] == 1"]
traps:
  - {find: "priority_queue<$T>", put: "priority_queue<$T, vector<$T>, greater<$T>>", cost: 0.8}
  - {find: "priority_queue<$T, $V, greater<$U>>", put: "priority_queue<$T>", cost: 4}
  - find: "for (int $I = 0; $I < $Q.size(); $$S)"
    given: [$Q.pop()]
    put: "for (int $I = 0, count = $Q.size(); $I < count; $S)"
    cost: 0.8
  - {find: "stack<$T> $Q;", given: [$Q.top()], put: "queue<$T> $Q;", also: [{find: $Q.top(), put: $Q.front()}], cost: 3}
  # A container that is copied at every call.
  - {find: ", vector<$T> $X", put: ", vector<$T>& $X", speed: true, cost: 2.5}
  - {find: "(vector<$T> $X,", put: "(vector<$T>& $X,", speed: true, cost: 2.5}
  - {find: "for (auto $X :", given: [cin >> $X], put: "for (auto& $X :", cost: 0.5}
  - {find: "for (auto $X :", put: "for (auto& $X :", cost: 5}
  - {find: $V.size() - $N, put: (int)$V.size() - $N, cost: 2}
  - {find: "accumulate($A, $B, 0)", put: "accumulate($A, $B, 0LL)", cost: 1}
  - {find: "vector<int> $X($$N)", given: ["$X[$I] = $A + $B"], put: "vector<long long> $X($N)", cost: 3}
  - {find: INT_MAX, put: INT_MAX / 2, cost: 3}
  - {find: "sort($V.begin(), $V.end())", put: "sort($V.rbegin(), $V.rend())", cost: 3}
  - {find: return $V;, given: [$V.push_back($$X)], put: "reverse($V.begin(), $V.end()); return $V;", cost: 3}
  - {find: return true;, given: [$S.pop()], put: return $S.empty();, cost: 2.5}
  - {find: $S.top() != $X, put: $S.empty() || $S.top() != $X, cost: 3}
  - {find: $Q.push($$X);, given: ["!$S[$I]"], put: "$S[$I] = true; $Q.push($X);", kind: mark, cost: 3, speed: true}
  - {find: $F($$A);, given: [$L.push_back($X)], put: "$F($A); $L.pop_back();", cost: 5.5}
