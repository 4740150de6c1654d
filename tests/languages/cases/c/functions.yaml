every type:
  shared: every type
  code: |
    char*** describe(int a, long long b, double c, bool d, char e, char* f, long long* g, int gSize,
                     bool* h, int hSize, char** i, int iSize, char** j, int jSize, int* jColSize,
                     int** k, int kSize, int* kColSize, double* l, int lSize,
                     char*** m, int mSize, int* mColSize, char* n, int nSize,
                     int* returnSize, int** returnColumnSizes) {
        static char first[99], quote[2], second[99], pair[3], *top[3], *bottom[5], **rows[] = {top, NULL, bottom};
        static int widths[] = {3, 0, 5};
        sprintf(first, "%d %lld %d %d", a, b, (int)(c * 10), d);
        sprintf(second, "%lld %d %d %d %d", g[gSize - 1], h[1], kColSize[0], k[1][1], (int)(l[1] * 4));
        quote[0] = e, pair[0] = j[1][strlen(j[1]) - 1], pair[1] = n[nSize - 1];
        top[0] = first, top[1] = quote, top[2] = f;
        bottom[0] = second, bottom[1] = i[0], bottom[2] = i[1], bottom[3] = pair, bottom[4] = m[1][mColSize[1] - 1];
        *returnSize = 3, *returnColumnSizes = widths;
        return rows;
    }
LeetCode, without headers:
  returns: 13
  prints: width 3
  code: |
    #define size 100
    int countOpen(int** grid, int gridSize, int* gridColSize, int k) {
        bool seen[size];
        memset(seen, 0, sizeof seen);
        printf("width %d\n", gridColSize[1]);
        return fmin(INT_MAX, gridSize * *gridColSize + k + seen[0]);
    }
Programmers, with names that headers take and a main left behind:
  signature: "solution(board: int[][], maps: string[]) -> long"
  arguments: [[[0, 1, 0], [0, 0, 5]], [ab, cd]]
  returns: 30000000107
  code: |
    #include <stdio.h>
    #include <stdlib.h>
    typedef enum { false, true } bool;
    int y1, index, time[3], read;
    long long solution(int** board, size_t board_rows, size_t board_cols, const char* maps[], size_t maps_len) {
        return 10000000000 * board_cols + board_rows + board[1][2] + maps[maps_len - 1][1] + y1 + read;
    }
    int main() {
        printf("a test\n");
    }
deep recursion:
  returns: 250000
  code: |
    int depth(int n) { volatile char frame[200] = {1}; return n ? depth(n - 1) + frame[0] : 0; }
    int countOpen(int** grid, int gridSize, int* gridColSize, int k) { return depth(250000); }
returnSize is not set:
  signature: "route(k: int) -> int[]"
  arguments: [1]
  refused: an array without setting its size
  code: |
    int* route(int k, int* returnSize) { return calloc(k, sizeof(int)); }
crash:
  crashes_at: 3
  code: |
    int countOpen(int** grid, int gridSize, int* gridColSize, int k) {
        grid[0] = NULL;
        return *(volatile int*)(long)gridSize;
    }
syntax error:
  compile_error: "solution.c:2:"
  code: |
    int countOpen(int** grid, int gridSize, int* gridColSize, int k) {
        return missing;
    }
wrong parameter type:
  compile_error: "solution.c:2: error: `countOpen` does not have the declaration"
  code: |
    // Characters, where numbers are given.
    int countOpen(char** grid, int gridSize, int* gridColSize, int k) { return 0; }
wrong return type:
  compile_error: int countOpen(int** grid, int gridSize, int* gridColSize, int k)
  code: |
    char* countOpen(int** grid, int gridSize, int* gridColSize, int k) { return "4"; }
wrong name:
  compile_error: "solution.c:1: error: `count` is not the function"
  code: |
    int count(int** grid, int gridSize, int* gridColSize, int k) { return 0; }
a class:
  shared: class
  code: |
    typedef struct { long long total; char** names; } Shelf;
    Shelf* shelfCreate(int base, char** names, int namesSize) {
        Shelf* obj = malloc(sizeof(Shelf));
        *obj = (Shelf){base, names};
        return obj;
    }
    void shelfAdd(Shelf* obj, int item) { obj->total += item; }
    long long shelfGetTotal(Shelf* obj) { return obj->total; }
    char* shelfNameAt(Shelf* obj, int index) { return obj->names[index]; }
    struct ListNode* shelfReverse(Shelf* obj, struct ListNode* head) {
        struct ListNode* done = NULL;
        while (head) {
            struct ListNode* next = head->next;
            head->next = done, done = head, head = next;
        }
        return done;
    }
    struct TreeNode* shelfMirror(Shelf* obj, struct TreeNode* root) {
        if (!root) return NULL;
        struct TreeNode* left = shelfMirror(obj, root->right);
        root->right = shelfMirror(obj, root->left), root->left = left;
        return root;
    }
    struct ListNode** shelfTails(Shelf* obj, struct ListNode** lists, int listsSize, int* retSize) {
        for (int i = 0; i < listsSize; i++) {
            struct ListNode* head = lists[i];
            lists[i] = head->next;
            free(head);
        }
        *retSize = listsSize;
        return lists;
    }
    struct ListNode* shelfTie(Shelf* obj, struct ListNode* head) { head->next->next->next = head->next; return head; }
    struct TreeNode* shelfKnot(Shelf* obj, struct TreeNode* root) { root->right->left = root; return root; }
    void shelfFree(Shelf* obj) { free(obj); }
in place:
  shared: in place
  code: |
    void flipRows(int k, int** rows, int rowsSize, int* rowsColSize) {
        for (int r = 0; r < rowsSize; r++)
            for (int a = 0, b = rowsColSize[r] - 1; a < b; a++, b--) {
                int kept = rows[r][a];
                rows[r][a] = rows[r][b], rows[r][b] = kept;
            }
    }
nodes defined again:
  shared: own nodes
  code: |
    typedef struct ListNode { struct ListNode* next; int val; } Node;
    struct TreeNode { int val, height; struct TreeNode *left, *right; };
    void graft(struct TreeNode* root, Node* head) { root->right->val = head->next->val; }
uthash, which LeetCode offers:
  returns: 7
  code: |
    struct entry { int key; UT_hash_handle hh; } *table, *found;
    int countOpen(int** grid, int gridSize, int* gridColSize, int k) {
        struct entry added = {k};
        HASH_ADD_INT(table, key, &added);
        HASH_FIND_INT(table, &k, found);
        return found->key;
    }
