// Stand-ins for as much of Unity's API as the palette component uses.
using System;

namespace UnityEngine
{
    public class Object {}
    public class Material : Object {}
    public class GUIContent { public string text; }
    public struct Rect {}
    public abstract class PropertyAttribute : Attribute {}
    public class TooltipAttribute : PropertyAttribute { public TooltipAttribute(string tooltip) {} }
    public sealed class ExecuteAlways : Attribute {}
    public sealed class DisallowMultipleComponent : Attribute {}
    public sealed class RequireComponent : Attribute { public RequireComponent(Type required) {} }
    public sealed class AddComponentMenu : Attribute { public AddComponentMenu(string menuName) {} }

    public static class Debug
    {
        public static void LogWarning(object message, Object context) { Console.WriteLine(message); }
    }

    public sealed class MaterialPropertyBlock
    {
        internal float[] rows;
        public void SetFloatArray(string name, float[] values) { if (name == "_Rows") rows = values; }
    }

    // It prints the rows that it is given.
    public sealed class SpriteRenderer : Object
    {
        public Material sharedMaterial { get; set; }
        public void GetPropertyBlock(MaterialPropertyBlock block) {}
        public void SetPropertyBlock(MaterialPropertyBlock block) { Console.WriteLine(string.Join(" ", block.rows)); }
    }

    public class MonoBehaviour : Object
    {
        readonly Object renderer = new SpriteRenderer();
        public T GetComponent<T>() { return (T)(object)renderer; }
    }
}

namespace UnityEditor
{
    using UnityEngine;

    public class SerializedProperty { public string stringValue { get; set; } }
    public sealed class CustomPropertyDrawer : Attribute { public CustomPropertyDrawer(Type type) {} }

    public abstract class PropertyDrawer
    {
        public PropertyAttribute attribute { get { return null; } }
        public virtual void OnGUI(Rect position, SerializedProperty property, GUIContent label) {}
    }

    public static class EditorGUI
    {
        public static int Popup(Rect position, string label, int selectedIndex, string[] displayedOptions) { return selectedIndex; }
    }
}
