// Uses each palette component that it was compiled with, as the editor and a script would.
using System;
using System.Collections;
using System.Linq;
using System.Reflection;

static class Game
{
    static void Main()
    {
        foreach (Type type in typeof(Game).Assembly.GetTypes().Where(each => each.Name == "TintsmithPalette"))
        {
            object palette = Activator.CreateInstance(type);
            string part = ((string[])type.GetField("Parts").GetValue(null))[0];
            Console.WriteLine(string.Join(" ", part.Select(letter => (int)letter)));
            Call(palette, "OnEnable");
            Call(palette, "Choose", part, part);
            type.GetField("rest").SetValue(palette, "dim");
            Call(palette, "OnValidate");

            var choices = (IList)type.GetField("choices").GetValue(palette);
            object choice = choices[0];
            choice.GetType().GetField("row").SetValue(choice, "gone");
            choices[0] = choice;
            Call(palette, "Apply");
        }
    }

    static void Call(object target, string method, params object[] arguments)
    {
        target.GetType().GetMethod(method, BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic).Invoke(target, arguments);
    }
}
