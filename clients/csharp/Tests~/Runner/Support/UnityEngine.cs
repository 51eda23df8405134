using System;
using System.Collections.Generic;

// As much of Unity's API as the behaviours use, so that they can be compiled and driven without Unity.
#pragma warning disable CA1051, CA1710, CA1711, CA1716, CA1720
namespace UnityEngine
{
    public class Object
    {
        public string name { get; set; } = "";

        public static T Instantiate<T>(T original, Transform parent)
            where T : Component, new()
        {
            var copy = new T();
            parent.Children.Add(copy);
            return copy;
        }
    }

    public class Component : Object
    {
        public Transform transform { get; } = new();
    }

    public class MonoBehaviour : Component
    {
    }

    public static class Application
    {
        public static string persistentDataPath => throw new NotSupportedException("The sample is only compiled.");
    }

    public static class Debug
    {
        public static void LogWarning(object message) => Console.WriteLine(message);
    }

    public sealed class Sprite : Object
    {
    }

    public sealed class SpriteRenderer : Component
    {
        public bool enabled { get; set; } = true;

        public Sprite? sprite { get; set; }
    }

    public sealed class Transform
    {
        public Vector3 localPosition { get; set; }

        public Vector3 localScale { get; set; }

        internal List<Component> Children { get; } = new();
    }

    public static class Time
    {
        public static float deltaTime => 1 / 60f;
    }

    public struct Vector2
    {
        public float x, y;

        public Vector2(float x, float y) => (this.x, this.y) = (x, y);
    }

    public struct Vector3
    {
        public float x, y, z;

        public Vector3(float x, float y, float z) => (this.x, this.y, this.z) = (x, y, z);
    }

    [AttributeUsage(AttributeTargets.Field)]
    public sealed class SerializeField : Attribute
    {
    }

    [AttributeUsage(AttributeTargets.Field)]
    public sealed class TooltipAttribute : Attribute
    {
        public TooltipAttribute(string tooltip)
        {
        }
    }
}
