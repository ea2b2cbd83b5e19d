using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using N = System.Numerics;

namespace UnityEngine
{
    public class Object
    {
        public virtual string name { get; set; } = "";

        public static GameObject Instantiate(GameObject original, Transform parent)
        {
            var copy = new GameObject(original.name);
            copy.transform.SetParent(parent, false);
            foreach (Component component in original.components.Skip(1)) component.CopyTo(copy);
            foreach (Transform child in original.transform.children) Instantiate(child.gameObject, copy.transform);
            return copy;
        }

        public static void Destroy(Object obj) => ((GameObject)obj).transform.SetParent(null, false);
    }

    public sealed class GameObject : Object
    {
        internal readonly List<Component> components = new List<Component>();

        public GameObject(string name) => (this.name, transform) = (name, AddComponent<Transform>());
        public Transform transform { get; }
        public int layer { get; set; }
        public T GetComponent<T>() => components.OfType<T>().FirstOrDefault();

        public T[] GetComponentsInChildren<T>(bool includeInactive) => components.OfType<T>()
            .Concat(transform.children.SelectMany(child => child.gameObject.GetComponentsInChildren<T>(includeInactive)))
            .ToArray();

        public T AddComponent<T>() where T : Component
        {
            T component = Activator.CreateInstance<T>();
            component.gameObject = this;
            components.Add(component);
            return component;
        }
    }

    public class Component : Object
    {
        public GameObject gameObject { get; internal set; }
        public Transform transform => gameObject.transform;
        public override string name => gameObject.name;
        public T GetComponent<T>() => gameObject.GetComponent<T>();

        internal void CopyTo(GameObject owner)
        {
            var copy = (Component)MemberwiseClone();
            copy.gameObject = owner;
            owner.components.Add(copy);
        }
    }

    public class Transform : Component
    {
        internal readonly List<Transform> children = new List<Transform>();
        N.Vector3 offset;

        public Transform parent { get; private set; }
        public Quaternion localRotation { get; set; } = Quaternion.Euler(0, 0, 0);
        public Vector3 localScale { get; set; } = new Vector3(1, 1, 1);

        public Vector3 position
        {
            get => TransformPoint(default);
            set => offset = N.Matrix4x4.Invert(Above, out var inverse) ? N.Vector3.Transform(value.Plain, inverse) : default;
        }

        N.Matrix4x4 Above => parent?.World ?? N.Matrix4x4.Identity;

        N.Matrix4x4 World => N.Matrix4x4.CreateScale(localScale.Plain) * N.Matrix4x4.CreateFromQuaternion(localRotation.plain)
            * N.Matrix4x4.CreateTranslation(offset) * Above;

        public Vector3 TransformPoint(Vector3 position) => Vector3.From(N.Vector3.Transform(position.Plain, World));
        public Vector3 TransformVector(Vector3 vector) => Vector3.From(N.Vector3.TransformNormal(vector.Plain, World));

        public void SetParent(Transform parent, bool worldPositionStays)
        {
            this.parent?.children.Remove(this);
            (this.parent = parent)?.children.Add(this);
        }
    }

    public sealed class Coroutine
    {
        internal IEnumerator steps;
    }

    public class MonoBehaviour : Component
    {
        readonly List<Coroutine> running = new List<Coroutine>();

        public Coroutine StartCoroutine(IEnumerator routine)
        {
            var started = new Coroutine { steps = routine };
            if (routine.MoveNext()) running.Add(started);
            return started;
        }

        public void StopCoroutine(Coroutine routine) => running.Remove(routine);

        /// <summary>Not Unity's: stands in for the player loop.</summary>
        public void StubNextFrame() => running.RemoveAll(routine => !routine.steps.MoveNext());
    }

    public class ScriptableObject : Object { }

    public static class Debug
    {
        public static void LogWarning(object message, Object context) => Console.Error.WriteLine(message);
    }

    public static class Time
    {
        public static double realtimeSinceStartupAsDouble => Environment.TickCount / 1000.0;
    }

    public sealed class TooltipAttribute : Attribute { public TooltipAttribute(string tooltip) { } }
    public sealed class RequireComponent : Attribute { public RequireComponent(Type requiredComponent) { } }
    public sealed class CreateAssetMenuAttribute : Attribute { public string menuName { get; set; } }
}

namespace UnityEngine.Events
{
    public delegate void UnityAction();

    public class UnityEvent
    {
        UnityAction listeners;
        public void AddListener(UnityAction call) => listeners += call;
        public void Invoke() => listeners?.Invoke();
    }
}
