using System;
using System.Reflection;
using System.Text;

namespace Gridjudge;

/// <summary>A class of list or tree nodes. It may be the solution's own, so it is used by reflection.</summary>
sealed class Nodes {
    const BindingFlags Members = BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Instance | BindingFlags.IgnoreCase;
    const string Cycle = "{\"other\":\"a cycle\"}";
    static Nodes last;

    readonly Type type;
    readonly FieldInfo val, next, left, right;

    Nodes(Type type) {
        this.type = type;
        FieldInfo Field(string name) => type.GetField(name, Members) ?? type.GetField($"<{name}>k__BackingField", Members);
        (val, next, left, right) = (Field("val"), Field("next"), Field("left"), Field("right"));
    }

    public static Nodes Of(Type type) => last?.type == type ? last : last = new Nodes(type);

    public bool Fits(string kind) => val != null && (kind == "TreeNode" ? left != null && right != null : next != null);

    public object List(int[] values) {
        object[] nodes = Make(values);
        for (int i = 0; i < values.Length; i++) next.SetValue(nodes[i], nodes[i + 1]);
        return nodes[0];
    }

    public object Tree(int[] values, int[] children) {
        object[] nodes = Make(values);
        for (int i = 0, placed = 1; i < values.Length; i++) {
            if ((children[i] & 1) != 0) left.SetValue(nodes[i], nodes[placed++]);
            if ((children[i] & 2) != 0) right.SetValue(nodes[i], nodes[placed++]);
        }
        return nodes[0];
    }

    /// <summary>Returns a node for each value, then null. The constructor with the fewest parameters makes them.</summary>
    object[] Make(int[] values) {
        ConstructorInfo simplest = null;
        foreach (ConstructorInfo each in type.GetConstructors(Members)) {
            if (simplest == null || each.GetParameters().Length < simplest.GetParameters().Length) simplest = each;
        }
        object[] blanks = new object[simplest.GetParameters().Length], nodes = new object[values.Length + 1];
        for (int i = 0; i < values.Length; i++) val.SetValue(nodes[i] = simplest.Invoke(blanks), values[i]);
        return nodes;
    }

    public static void Write(object node, string kind, StringBuilder text) {
        text.Append('[');
        if (kind == "TreeNode") WriteSubtree(node, null, 0, text);
        else WriteList(node, text);
        text.Append(']');
    }

    static void WriteList(object node, StringBuilder text) {
        object anchor = null;
        for (long index = 0; node != null; index++) {
            if (index > 0) text.Append(',');
            if (node == anchor) {
                text.Append(Cycle);
                return;
            }
            if ((index & (index - 1)) == 0) anchor = node;
            Nodes nodes = Of(node.GetType());
            text.Append(nodes.val.GetValue(node));
            node = nodes.next.GetValue(node);
        }
    }

    /// <summary>Returns false at a cycle.</summary>
    static bool WriteSubtree(object node, object anchor, long depth, StringBuilder text) {
        if (depth > 0) text.Append(',');
        if (node == null || node == anchor) {
            text.Append(node == null ? "null" : Cycle);
            return node == null;
        }
        if ((depth & (depth - 1)) == 0) anchor = node;
        Nodes nodes = Of(node.GetType());
        text.Append(nodes.val.GetValue(node));
        return WriteSubtree(nodes.left.GetValue(node), anchor, depth + 1, text)
            && WriteSubtree(nodes.right.GetValue(node), anchor, depth + 1, text);
    }
}
