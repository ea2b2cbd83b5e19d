using System;
using System.Collections.Generic;
using UnityEngine;

namespace Posekiln.Unity
{
    // When the debris comes to rest, fades and is destroyed.
    public sealed partial class PosekilnDebris
    {
        // The fraction of a lifetime in which it fades, and the seconds in which debris over the cap does.
        const float FadingFraction = 0.2f, OverCapFade = 0.25f;

        // The debris that counts towards a cap, the oldest first.
        static readonly List<PosekilnDebris> Capped = new List<PosekilnDebris>();

        // In seconds since it was made. An end of 0 means that it never ends.
        float age, fadeStart, end;

        float Alpha => end > 0 ? Math.Clamp((end - age) / (end - fadeStart), 0, 1) : 1;

        float EffectAlpha => options.EffectFade > 0 ? Math.Max(1 - age / options.EffectFade, 0) : 0;

        void BeginLife()
        {
            (fadeStart, end) = (options.Lifetime * (1 - FadingFraction), options.Lifetime);
            DrawIfChanged();
            if (options.MaxDebris == 0) return;
            Capped.RemoveAll(debris => debris == null || debris.Alpha < 1);
            Capped.Add(this);
            for (; Capped.Count > options.MaxDebris; Capped.RemoveAt(0))
                (Capped[0].fadeStart, Capped[0].end) = (Capped[0].age, Capped[0].age + OverCapFade);
        }

        void Update()
        {
            age += Time.deltaTime;
            if (end > 0 && age >= end) Remove();
        }

        void FixedUpdate() => collapse?.Advance(Time.fixedDeltaTime);

        void Remove()
        {
            gameObject.SetActive(false);
            Destroy(gameObject);
        }

        // Destroy(debris) then removes its bodies too.
        void OnDestroy()
        {
            Capped.Remove(this);
            PartLibrary.Hold(ref library, null);
            Destroy(gameObject);
        }
    }
}
