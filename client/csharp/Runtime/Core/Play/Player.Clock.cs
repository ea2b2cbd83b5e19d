#nullable enable
using System;

namespace Posekiln
{
    // Moves the clips on, and raises their events.
    public sealed partial class Player
    {
        // So that an absurd step cannot hang a game.
        const int MaxLoopsInOneStep = 1000;

        const double Slack = Pack.TimeSlack;

        long advanceCount;

        /// <summary>Each of the animator's events, in order. While a listener runs, the pose is that of the event's moment.</summary>
        public event Action<FrameEvent>? EventReached;

        /// <summary>
        /// A looping clip has started again. It gives the clip's name and its layer.
        /// </summary>
        public event Action<string, int>? Looped;

        /// <summary>A clip that does not loop has come to its end. It gives the clip's name and its layer.</summary>
        public event Action<string, int>? Completed;

        /// <summary>Moves every clip and fade on, and allocates nothing.</summary>
        public void Advance(double seconds)
        {
            double frames = Finite(seconds * speed * Pack.Rig.Fps, "step");
            if (isPaused) return;
            advanceCount++;
            foreach (Layer layer in layers)
                if (layer.AdvanceFades(Math.Abs(seconds * speed))) Version++;
            for (int number = 0; number < layers.Count && !isPaused; number++)
            {
                Layer layer = layers[number];
                for (int at = 0; at < layer.Entries.Count; at++)
                {
                    Entry entry = layer.Entries[at];
                    if (entry.Clip == null || entry.IsHalted || entry.StartedAt == advanceCount) continue;
                    Move(new Step(entry, layer, number, frames * entry.Rate));
                }
            }
        }

        void Move(in Step step)
        {
            Entry entry = step.Entry;
            double from = entry.Position, target = from + step.Frames, length = step.Clip.length;
            double start = step.IsBackwards ? length : 0, end = length - start;
            bool isFirst = !entry.HasAdvanced;
            entry.HasAdvanced = true;
            if (isFirst && !RaiseEvents(step, from, from, withStart: true)) return;
            if (length == 0 ? entry.Loop : step.Frames == 0) return;
            for (int loops = 1; ; loops++)
            {
                if (!RaiseEvents(step, from, target, withStart: false)) return;
                // Backwards, a loop shows position 0 before it wraps.
                bool isAtEnd = length == 0 || (step.IsBackwards ? (entry.Loop ? target < -Slack : target <= Slack) : target >= length - Slack);
                MoveTo(step, isAtEnd ? end : Math.Clamp(target, 0, length));
                if (!isAtEnd) return;
                if (!entry.Loop) break;
                (from, target, entry.Position, Version) = (start, target + start - end, start, Version + 1);
                if (loops == MaxLoopsInOneStep) target = start + (target - start) % length;
                if (step.Reports) Looped?.Invoke(step.Clip.Animation, step.LayerNumber);
                if (IsInterrupted(step) || !RaiseEvents(step, from, from, withStart: true)) return;
            }
            entry.IsHalted = true;
            if (step.Reports) Completed?.Invoke(step.Clip.Animation, step.LayerNumber);
        }

        /// <summary>Raises the events after one position, up to and including another. Returns false if a listener interrupted.</summary>
        bool RaiseEvents(in Step step, double from, double to, bool withStart)
        {
            if (!step.Reports) return true;
            FrameEvent[] events = step.Clip.events;
            double sign = step.IsBackwards ? -1 : 1, last = 0, fps = Pack.Rig.Fps;
            bool isInterrupted = false, steps = Steps;
            for (int at = 0; at < events.Length; at++)
            {
                FrameEvent reached = events[step.IsBackwards ? events.Length - 1 - at : at];
                double position = Math.Max(0, Math.Min(reached.Time * fps, step.Clip.length));
                if (steps) position = Math.Min(Math.Ceiling(position - Slack), step.Clip.length);
                double pastStart = (position - from) * sign;
                if ((withStart ? pastStart < -Slack : pastStart <= Slack) || (position - to) * sign > Slack) continue;
                // The other events of the same moment still happen.
                if (isInterrupted && position != last) break;
                if (!isInterrupted) MoveTo(step, last = position);
                EventReached?.Invoke(reached);
                isInterrupted |= IsInterrupted(step);
            }
            return !isInterrupted;
        }

        void MoveTo(in Step step, double position)
        {
            Entry entry = step.Entry;
            if (step.LayerNumber == 0) rootMotion?.Add(mixer!, entry, position, step.Layer.ShareOf(entry), Steps);
            if (Sample.At(step.Clip, entry.Position, entry.Loop, Steps) != Sample.At(step.Clip, position, entry.Loop, Steps)) Version++;
            entry.Position = position;
        }

        bool IsInterrupted(in Step step) => isPaused || step.Layer.Changes != step.Changes;

        /// <summary>
        /// One entry's move in one Advance. It copies the state that a listener could change.
        /// </summary>
        readonly struct Step
        {
            public readonly Entry Entry;
            public readonly Clip Clip;
            public readonly Layer Layer;
            public readonly int LayerNumber, Changes;
            public readonly double Frames;

            /// <summary>Only a layer's newest entry reports events, loops and its end.</summary>
            public readonly bool Reports;

            public Step(Entry entry, Layer layer, int number, double frames) =>
                (Entry, Clip, Layer, LayerNumber, Changes, Frames, Reports) = (entry, entry.Clip!, layer, number, layer.Changes, frames, entry == layer.Newest);

            public bool IsBackwards => Frames < 0;
        }
    }
}
