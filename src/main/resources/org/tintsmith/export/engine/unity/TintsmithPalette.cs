// Gives each part of a sprite a preset. Written by Tintsmith, which replaces it at each build.
//
// Add it to an object that shows a sprite of an index picture, and choose the presets in the inspector. Or in code:
//
//     GetComponent<Tintsmith.Palette_$ID$.TintsmithPalette>().Choose("metal", "gold");
using System;
using System.Collections.Generic;
using UnityEngine;

namespace Tintsmith.Palette_$ID$
{
    [ExecuteAlways]
    [DisallowMultipleComponent]
    [RequireComponent(typeof(SpriteRenderer))]
    [AddComponentMenu($MENU$)]
    public sealed class TintsmithPalette : MonoBehaviour
    {
        public static readonly string[] Rows = { $ROW_NAMES$ };
        public static readonly string[] Parts = { $PART_NAMES$ };

        // Scenes store names, since a build may move the rows.
        [Serializable]
        public struct Choice
        {
            [OneOf(true)] public string part;
            [OneOf(false)] public string row;
        }

        [Tooltip("palette.mat. The editor fills it in when the component is added.")]
        public Material material;

        [Tooltip("The preset of every texel whose part is not listed below.")]
        [OneOf(false)] public string rest = Rows[0];

        public List<Choice> choices = new List<Choice>();

        MaterialPropertyBlock block;

        public void Choose(string part, string row)
        {
            if (Array.IndexOf(Parts, part) < 0) throw new ArgumentException("The palettes have no part " + part);
            if (Array.IndexOf(Rows, row) < 0) throw new ArgumentException("The palettes have no row " + row);
            choices.RemoveAll(choice => choice.part == part);
            choices.Add(new Choice { part = part, row = row });
            Apply();
        }

        // Call it after changing the fields from code.
        public void Apply()
        {
            var rows = new float[Parts.Length + 1];
            int restRow = NumberOf(Rows, rest);
            for (int part = 0; part < rows.Length; part++) rows[part] = Math.Max(0, restRow);
            foreach (Choice choice in choices)
            {
                int part = NumberOf(Parts, choice.part);
                int row = NumberOf(Rows, choice.row);
                if (part >= 0 && row >= 0) rows[part + 1] = row;
            }

            var sprite = GetComponent<SpriteRenderer>();
            if (material != null && sprite.sharedMaterial != material) sprite.sharedMaterial = material;
            if (block == null) block = new MaterialPropertyBlock();
            sprite.GetPropertyBlock(block);
            block.SetFloatArray("_Rows", rows);
            sprite.SetPropertyBlock(block);
        }

        int NumberOf(string[] names, string wanted)
        {
            int number = Array.IndexOf(names, wanted);
            if (number < 0 && !string.IsNullOrEmpty(wanted)) Debug.LogWarning("The palettes no longer have " + wanted, this);
            return number;
        }

        void OnEnable() { Apply(); }

        void OnValidate() { Apply(); }

        void Reset() { Apply(); }
    }

    // Marks a field that holds one of the parts, or else one of the rows.
    public sealed class OneOfAttribute : PropertyAttribute
    {
        public readonly bool isPart;

        public OneOfAttribute(bool isPart) { this.isPart = isPart; }
    }

#if UNITY_EDITOR
    [UnityEditor.CustomPropertyDrawer(typeof(OneOfAttribute))]
    sealed class OneOfDrawer : UnityEditor.PropertyDrawer
    {
        public override void OnGUI(Rect area, UnityEditor.SerializedProperty property, GUIContent label)
        {
            string[] names = ((OneOfAttribute)attribute).isPart ? TintsmithPalette.Parts : TintsmithPalette.Rows;
            int shown = Array.IndexOf(names, property.stringValue);
            int chosen = UnityEditor.EditorGUI.Popup(area, label.text, shown, names);
            if (chosen != shown) property.stringValue = names[chosen];
        }
    }
#endif
}
