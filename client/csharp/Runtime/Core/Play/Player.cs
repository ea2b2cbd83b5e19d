#nullable enable
using System;
using System.Collections.Generic;

namespace Posekiln
{
    /// <summary>
    /// Plays a pack by the rules of docs/playback.md, with no renderer. It works in skeleton space: y up, and degrees
    /// counter-clockwise. This file starts and stops clips.
    /// </summary>
    public sealed partial class Player
    {
        const int MaxLayer = 31;

        readonly List<Layer> layers = new List<Layer> { new Layer() };
        double speed = 1;
        bool isPaused, smooth = true;

        /// <summary>It begins halted, on the first clip's first frame.</summary>
        public Player(Pack pack)
        {
            Use(Pack = pack);
            ShowFrame(pack.Rig.clips[0].Animation, 0);
        }

        public Pack Pack { get; private set; }

        /// <summary>With Time, Frame and Loop, that of layer 0's newest clip.</summary>
        public string Animation => Current.Clip!.Animation;

        /// <summary>In seconds.</summary>
        public double Time => Current.Position / Pack.Rig.Fps;

        public Frame Frame
        {
            get
            {
                Clip clip = Current.Clip!;
                return new Frame(clip, Math.Min((int)(Current.Position + Pack.TimeSlack), (Loop ? clip.LoopFrameCount : clip.FrameCount) - 1), Loop);
            }
        }

        public bool Loop => Current.Loop;

        public bool IsPlaying => !isPaused && !Current.IsHalted;

        /// <summary>1 is as animated, and below 0 plays backwards.</summary>
        public double Speed
        {
            get => speed;
            set => speed = Finite(value, "speed");
        }

        /// <summary>On by default: the pose is blended between frames. Off, it steps as a sprite sheet does.</summary>
        public bool Smooth
        {
            get => smooth;
            set => (smooth, Version) = (value, value == smooth ? Version : Version + 1);
        }

        /// <summary>Grows whenever the current pose may have changed.</summary>
        internal long Version { get; private set; }

        Entry Current => layers[0].Newest!;

        bool Steps => !smooth || !Pack.HasBones;

        /// <summary>Starts a clip. The next Advance raises its first events.</summary>
        /// <param name="fade">The length of the cross-fade, in seconds.</param>
        /// <param name="layer">From 0 to 31. A layer above 0 changes only what its clip changes.</param>
        /// <param name="restart">False lets the clip go on if it is already playing.</param>
        /// <param name="frame">Where it starts. By default at its start or, backwards, at its end.</param>
        /// <param name="speed">On layer 0 it sets Speed. On another it multiplies Speed for this clip.</param>
        public void Play(
            string animation, bool loop = true, double fade = 0, int layer = 0, bool restart = true, int? frame = null, double? speed = null)
        {
            Frame start = Pack.FrameAtIndex(animation, frame ?? 0, loop);
            Finite(speed ?? 1, "speed");
            Layer target = LayerFor(layer, fade);
            Pack.Decode(start.Clip);
            isPaused = false;
            if (layer == 0) Speed = speed ?? Speed;
            Entry? entry = target.Newest;
            bool starts = restart || entry?.Clip != start.Clip || entry.IsHalted;
            if (starts) (entry = target.Add(start.Clip, fade)).StartedAt = advanceCount;
            if (starts || entry!.Loop != loop) Version++;
            (entry!.Loop, entry.Rate) = (loop, layer == 0 ? 1 : speed ?? entry.Rate);
            if (starts) entry.Position = frame == null && Speed * entry.Rate < 0 ? start.Clip.length : Math.Min(start.Index, start.Clip.length);
        }

        /// <summary>Ends a layer above 0. On layer 0, the clip halts where it is.</summary>
        public void Stop(int layer = 0, double fade = 0)
        {
            Layer target = LayerFor(layer, fade);
            if (layer == 0) (Current.IsHalted, target.Changes) = (true, target.Changes + 1);
            else if (fade == 0) target.Clear();
            else if (target.Newest != null) target.Add(null, fade);
            Version++;
        }

        /// <summary>Ends all layers and fades, and halts on one frame without its events.</summary>
        public void ShowFrame(string animation, int frame = 0)
        {
            Clip clip = Pack.FrameAtIndex(animation, frame).Clip;
            Pack.Decode(clip);
            foreach (Layer layer in layers) layer.Clear();
            Entry entry = layers[0].Add(clip, 0);
            (entry.Position, entry.IsHalted, entry.HasAdvanced) = (Math.Min(frame, clip.length), true, true);
            Version++;
        }

        /// <summary>Moves layer 0's clip, with no events. The time wraps in a loop, and is clamped otherwise.</summary>
        public void Seek(double seconds)
        {
            double position = Finite(seconds * Pack.Rig.Fps, "time"), length = Current.Clip!.length;
            Current.Position = Math.Clamp(Loop && length > 0 ? position - length * Math.Floor(position / length) : position, 0, length);
            Current.HasAdvanced = true;
            layers[0].Changes++;
            Version++;
        }

        /// <summary>Stops all clocks and fades.</summary>
        public void Pause() => isPaused = true;

        /// <summary>Ends a pause, and lets a halted clip on layer 0 go on.</summary>
        public void Resume() => isPaused = Current.IsHalted = false;

        /// <summary>Returns the newest clip of a layer, or null.</summary>
        public string? AnimationOf(int layer) => CheckedLayer(layer) < layers.Count ? layers[layer].Newest?.Clip?.Animation : null;

        /// <summary>
        /// Continues from the same time in another pack, such as a new outfit's, with that pack's
        /// skins. If the pack lacks layer 0's clip, the player halts on the pack's first frame and
        /// returns false.
        /// </summary>
        public bool SwitchTo(Pack other)
        {
            Clip? Same(Clip? clip) => other.Rig.clips.Find(each => each.Animation == clip?.Animation);
            bool goesOn = Same(Current.Clip) != null;
            Use(Pack = other);
            foreach (Layer layer in layers)
            {
                Entry? onlyKept = other.HasBones ? null : Current;
                layer.Changes++;
                layer.Entries.RemoveAll(entry =>
                    entry.FixedPose != null || (entry.Clip != null && Same(entry.Clip) == null) || (onlyKept != null && entry != onlyKept));
                foreach (Entry entry in layer.Entries)
                {
                    if ((entry.Clip = Same(entry.Clip)) == null) continue;
                    other.Decode(entry.Clip);
                    entry.Position = Math.Min(entry.Position, entry.Clip.length);
                }
            }
            if (goesOn) layers[0].Entries[0].Fade = 0;
            else ShowFrame(other.Rig.clips[0].Animation);
            return goesOn;
        }

        Layer LayerFor(int layer, double fade)
        {
            if (Finite(fade, "fade") < 0) throw new PosekilnException("INVALID_REQUEST", $"The fade is {fade}; it must be 0 or more seconds.");
            if (CheckedLayer(layer) > 0) Pack.RequireBones("play a layer");
            if (fade > 0) Pack.RequireBones("fade");
            while (layers.Count <= layer) layers.Add(new Layer());
            return layers[layer];
        }

        static int CheckedLayer(int layer) => layer >= 0 && layer <= MaxLayer
            ? layer
            : throw new PosekilnException("INVALID_REQUEST", $"The layer is {layer}; it must be from 0 to {MaxLayer}.");

        internal static double Finite(double value, string name) => double.IsFinite(value)
            ? value
            : throw new PosekilnException("INVALID_REQUEST", $"The {name} is {value}; it must be a finite number.");
    }
}
