// The queues that LeetCode offers as globals. A solution's own class of the same name hides them.
globalThis.Queue = class Queue {
  #items;
  #head = 0;
  constructor(items = []) { this.#items = items; }
  static fromArray(items) { return new Queue(items); }
  enqueue(item) { this.#items.push(item); return this; }
  dequeue() { return this.isEmpty() ? null : this.#items[this.#head++]; }
  push(item) { return this.enqueue(item); }
  pop() { return this.dequeue(); }
  front() { return this.isEmpty() ? null : this.#items[this.#head]; }
  back() { return this.isEmpty() ? null : this.#items.at(-1); }
  size() { return this.#items.length - this.#head; }
  isEmpty() { return this.size() === 0; }
  toArray() { return this.#items.slice(this.#head); }
  clear() { this.#items = []; this.#head = 0; }
};

globalThis.PriorityQueue = class PriorityQueue {
  #heap = [];
  #compare;
  constructor(compare, items = []) {
    this.#compare = compare.compare ?? compare;
    for (const item of items) this.enqueue(item);
  }
  enqueue(item) {
    const heap = this.#heap;
    let at = heap.length;
    for (let parent; at > 0 && this.#compare(heap[(parent = (at - 1) >> 1)], item) > 0; at = parent) {
      heap[at] = heap[parent];
    }
    heap[at] = item;
    return this;
  }
  dequeue() {
    const heap = this.#heap, first = this.front(), last = heap.pop();
    let at = 0;
    for (let child; (child = 2 * at + 1) < heap.length; at = child) {
      if (child + 1 < heap.length && this.#compare(heap[child], heap[child + 1]) > 0) child++;
      if (!(this.#compare(last, heap[child]) > 0)) break;
      heap[at] = heap[child];
    }
    if (heap.length) heap[at] = last;
    return first;
  }
  push(item) { return this.enqueue(item); }
  pop() { return this.dequeue(); }
  front() { return this.isEmpty() ? null : this.#heap[0]; }
  back() { return this.#heap.reduce((last, item) => (this.#compare(last, item) > 0 ? last : item), this.front()); }
  size() { return this.#heap.length; }
  isEmpty() { return this.size() === 0; }
  toArray() { return [...this.#heap].sort(this.#compare); }
  clear() { this.#heap = []; }
};

// LeetCode has had two versions of these. In the older one, the queue is made with {priority} or is given
// each item's priority, and it returns {element, priority}. The newer one returns the item itself.
for (const [name, sign] of [["MinPriorityQueue", 1], ["MaxPriorityQueue", -1]]) {
  const by = (key) => (a, b) => sign * ((key(a) > key(b)) - (key(a) < key(b)));
  globalThis[name] = class extends PriorityQueue {
    #priority;
    #state;
    constructor(options) {
      const state = { hasEntries: false };
      const key = typeof options === "function" ? options : (item) => item;
      super(options?.compare ?? by((item) => (state.hasEntries ? item.priority : key(item))));
      this.#state = state;
      this.#priority = options?.priority;
      if (!options) treatNumbersAsEntries();
    }
    enqueue(element, priority = this.#priority?.(element)) {
      if (this.isEmpty()) this.#state.hasEntries = typeof priority === "number";
      return super.enqueue(this.#state.hasEntries ? { priority, element } : element);
    }
  };
}

// A queue of plain numbers is filled alike in both versions, so its items must serve both.
function treatNumbersAsEntries() {
  for (const name of ["element", "priority"]) {
    if (name in Number.prototype) continue;
    Object.defineProperty(Number.prototype, name, { get() { return +this; }, set() {}, configurable: true });
  }
}

globalThis.Deque = class Deque {
  #ring = new Array(16); // its length is a power of two
  #head = 0;
  #size = 0;
  constructor(items = []) { for (const item of items) this.pushBack(item); }
  static fromArray(items) { return new Deque(items); }
  #at(index) { return (this.#head + index) & (this.#ring.length - 1); }
  #grow() {
    if (this.#size++ < this.#ring.length) return;
    this.#ring = this.#ring.concat(this.#ring); // what had wrapped around now follows the rest
  }
  pushFront(item) { this.#grow(); this.#ring[(this.#head = this.#at(-1))] = item; return this; }
  pushBack(item) { this.#grow(); this.#ring[this.#at(this.#size - 1)] = item; return this; }
  popFront() {
    if (this.isEmpty()) return null;
    const item = this.front();
    this.#head = this.#at(1);
    this.#size--;
    return item;
  }
  popBack() { return this.isEmpty() ? null : this.#ring[this.#at(--this.#size)]; }
  front() { return this.isEmpty() ? null : this.#ring[this.#head]; }
  back() { return this.isEmpty() ? null : this.#ring[this.#at(this.#size - 1)]; }
  size() { return this.#size; }
  isEmpty() { return this.#size === 0; }
  toArray() { return Array.from({ length: this.#size }, (_, index) => this.#ring[this.#at(index)]); }
  clone() { return new Deque(this.toArray()); }
  clear() { this.#size = 0; }
};
